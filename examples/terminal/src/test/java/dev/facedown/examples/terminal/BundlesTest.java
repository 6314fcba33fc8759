package dev.facedown.examples.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.table.GameType;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BundlesTest {
    private static final Path FOLDER = Path.of("src/main/resources/dev/facedown/examples/terminal");
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)");
    private static final Pattern KEY_IN_CODE = Pattern.compile(
            "\"((?:text|seat|word|prompt|help|invalid|save|resume|file|skull|barbarossa|flags|rule|mistake)\\.[\\w.]+)\"");

    static List<Language> languages() {
        return Language.ALL;
    }

    /** Reads one file by itself, without English behind it. */
    private static Map<String, String> patterns(Language language) throws IOException {
        String suffix =
                language.equals(Language.ENGLISH) ? "" : "_" + language.tag().replace('-', '_');
        Properties file = new Properties();
        try (Reader reader = Files.newBufferedReader(FOLDER.resolve("terminal" + suffix + ".properties"))) {
            file.load(reader);
        }
        Map<String, String> patterns = new TreeMap<>();
        file.stringPropertyNames().forEach(key -> patterns.put(key, file.getProperty(key)));
        return patterns;
    }

    private static Set<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).collect(Collectors.toSet());
    }

    private static boolean isTheGames(String key) {
        return GameType.all().stream()
                .anyMatch(game -> game.narrator(Locale.ENGLISH).patterns().containsKey(key));
    }

    @Test
    void everyFileIsALanguage() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            assertThat(files).hasSameSizeAs(Language.ALL);
        }
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyFileHasTheKeysAndArgumentsOfEnglish(Language language) throws IOException {
        Map<String, String> english = patterns(Language.ENGLISH);
        Map<String, String> translated = patterns(language);
        translated.keySet().removeIf(BundlesTest::isTheGames);
        assertThat(translated.keySet()).containsExactlyElementsOf(english.keySet());
        translated.forEach((key, pattern) ->
                assertThat(found(ARGUMENT, pattern)).as(key).isEqualTo(found(ARGUMENT, english.get(key))));
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyPatternFormatsAndLosesNoApostrophe(Language language) throws IOException {
        patterns(language).forEach((key, pattern) -> {
            assertThat(pattern.replace("''", "")).as(key).doesNotContain("'");
            for (int count = 0; count <= 2; count++) {
                assertThat(new MessageFormat(pattern, Locale.ROOT).format(new Object[] {count, count, count, count}))
                        .as(key)
                        .doesNotContain("{", "}");
            }
        });
    }

    @Test
    void everyKeyThatTheCodeNamesExists() throws IOException {
        Set<String> english = patterns(Language.ENGLISH).keySet();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path source : files.filter(Files::isRegularFile).toList()) {
                assertThat(found(KEY_IN_CODE, Files.readString(source)))
                        .allMatch(key -> english.contains(key) || isTheGames(key));
            }
        }
    }
}
