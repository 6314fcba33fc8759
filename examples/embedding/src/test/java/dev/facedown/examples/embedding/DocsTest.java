package dev.facedown.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the manual's code the same as code that is compiled and run, and keeps its links working. */
class DocsTest {
    private static final Path ROOT = Path.of("../..");
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?ms)^[ \\t]*```java\\b[^\\n]*\\n(.*?)^[ \\t]*```");
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

    @Test
    void everyJavaBlockOfTheManualIsAnExcerptOfAnExample() throws IOException {
        List<String> sources = new ArrayList<>();
        for (Path folder : sourceFolders()) {
            for (Path source : files(folder, Integer.MAX_VALUE, ".java")) {
                sources.add(Files.readString(source));
            }
        }

        List<String> unmatched = new ArrayList<>();
        List<String> pagesWithCode = new ArrayList<>();
        for (Path page : pages()) {
            String text = Files.readString(page);
            if (!blocks(text).isEmpty()) {
                pagesWithCode.add(page.getFileName().toString());
            }
            unmatched(text, sources).forEach(block -> unmatched.add(page.getFileName() + ":\n" + block));
        }
        assertThat(pagesWithCode).contains("README.md", "embedding.md", "new-game.md", "spring.md");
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

    @Test
    void everyRelativeLinkLeadsToAFileAndAHeading() throws IOException {
        for (Path page : pages()) {
            assertThat(brokenLinks(page)).as(page.toString()).isEmpty();
        }
    }

    @Test
    void aLinkIsBrokenIfItsFileOrItsHeadingIsMissing(@TempDir Path folder) throws IOException {
        Path page = folder.resolve("a.md");
        Files.writeString(page, "## 1. A `b`'s [c]\n[v](#1-a-bs-c) [w](a.md) [x](b.md) [y](a.md#c) [z](#d)");

        assertThat(brokenLinks(page)).containsExactly("](b.md)", "](a.md#c)", "](#d)");
    }

    private static List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (var link : RELATIVE_LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            if (!Files.exists(target)
                    || (link.group(2) != null && !anchors(target).contains(link.group(2)))) {
                broken.add(link.group());
            }
        }
        return broken;
    }

    /** Names the headings as GitHub does. */
    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.replaceAll("^#+ |[^\\p{L}\\p{N} _-]", "")
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    private static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(files(ROOT.resolve("docs"), 2, ".md"));
        pages.addAll(files(ROOT, 1, ".md"));
        return pages;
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
