package dev.facedown.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the manual's code the same as code that is compiled and run. */
class DocsTest {
    private static final Path ROOT = Path.of("../..");
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?ms)^[ \\t]*```java\\b[^\\n]*\\n(.*?)^[ \\t]*```");

    @Test
    void everyJavaBlockOfTheManualIsAnExcerptOfAnExample() throws IOException {
        List<String> sources = new ArrayList<>();
        for (Path folder : sourceFolders()) {
            for (Path source : files(folder, Integer.MAX_VALUE, ".java")) {
                sources.add(Files.readString(source));
            }
        }
        List<Path> pages = new ArrayList<>(files(ROOT.resolve("docs"), 1, ".md"));
        pages.addAll(files(ROOT, 1, "README.md"));

        List<String> unmatched = new ArrayList<>();
        List<String> pagesWithCode = new ArrayList<>();
        for (Path page : pages) {
            String text = Files.readString(page);
            if (!blocks(text).isEmpty()) {
                pagesWithCode.add(page.getFileName().toString());
            }
            unmatched(text, sources).forEach(block -> unmatched.add(page.getFileName() + ":\n" + block));
        }
        assertThat(pagesWithCode).contains("README.md", "embedding.md", "adding-a-game.md", "spring.md");
        assertThat(unmatched).as("blocks found in no example's sources").isEmpty();
    }

    @Test
    void anExcerptMayBeIndentedOtherwiseButNotChangedCutOrSpliced() {
        List<String> sources = List.of("class A {\n    int a;\n    int b;\n    int c;\n}\n");
        assertThat(unmatched("```java\r\nint a;\r\n  int b;\r\n```\r\n```json\n{}\n```", sources))
                .isEmpty();
        for (String block : List.of("int a;\nint x;\n", "int a;\nint c;\n", "a;\nint b;\n")) {
            assertThat(unmatched("Text.\n```java\n" + block + "```\n", sources)).containsExactly(block);
        }
    }

    /** Every example's main sources, and this module's tests. */
    private static List<Path> sourceFolders() throws IOException {
        try (Stream<Path> modules = Files.list(ROOT.resolve("examples"))) {
            Stream<Path> main =
                    modules.map(module -> module.resolve("src/main")).filter(Files::isDirectory);
            return Stream.concat(main, Stream.of(Path.of("src/test"))).toList();
        }
    }

    private static List<String> blocks(String page) {
        return JAVA_BLOCK.matcher(page).results().map(block -> block.group(1)).toList();
    }

    private static List<String> unmatched(String page, List<String> sources) {
        return blocks(page).stream()
                .filter(block -> sources.stream()
                        .noneMatch(source -> Collections.indexOfSubList(lines(source), lines(block)) >= 0))
                .toList();
    }

    private static List<String> lines(String code) {
        return code.lines().map(String::strip).toList();
    }

    private static List<Path> files(Path folder, int depth, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder, depth)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }
}
