package dev.facedown.examples.web.error;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ServerTextTest {
    private static final Path FOLDER = Path.of("src/main/resources/text");
    private static final Path ENGLISH = FOLDER.resolve("server.properties");
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)");
    private static final Pattern KEY = Pattern.compile("\"((?:json|request|http|socket)\\.\\w+)\"");

    static List<Path> bundles() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.toList();
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void aBundleHasTheEnglishKeysAndArgumentsAndLosesNoApostrophe(Path file) throws IOException {
        Map<String, String> english = read(ENGLISH);
        Map<String, String> patterns = read(file);

        assertThat(patterns.keySet()).isEqualTo(english.keySet());
        patterns.forEach((key, pattern) -> {
            assertThat(found(ARGUMENT, pattern)).as(key).isEqualTo(found(ARGUMENT, english.get(key)));
            assertThat(pattern.replace("''", "")).as(key).doesNotContain("'");
            assertThat(new MessageFormat(pattern, Locale.ROOT).format(new Object[] {1, 2, 3}))
                    .as(key)
                    .isNotBlank()
                    .doesNotContain("{", "}");
        });
        assertThat(patterns.get("socket.notText").getBytes(UTF_8)).hasSizeLessThanOrEqualTo(123);
    }

    @Test
    void theCodeUsesJustTheKeysThatThereAre() throws IOException {
        Set<String> used = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path source : files.filter(Files::isRegularFile).toList()) {
                used.addAll(found(KEY, Files.readString(source)));
            }
        }

        assertThat(used).isEqualTo(read(ENGLISH).keySet());
    }

    @Test
    void whatIsNotTranslatedIsEnglishWhateverTheDefaultLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        ResourceBundle.clearCache();
        try {
            // The tests' Esperanto bundle has one key, and there is no French one.
            Locale partial = Locale.forLanguageTag("eo");
            assertThat(ServerText.say(partial, "socket.spectator")).isEqualTo("spektanto ne povas ludi");
            for (Locale language : List.of(Locale.ENGLISH, Locale.FRENCH, partial)) {
                assertThat(ServerText.say(language, "http.tooLarge", 16_384)).isEqualTo("a body may have 16384 bytes");
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    private static Map<String, String> read(Path file) throws IOException {
        Properties properties = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            properties.load(reader);
        }
        Map<String, String> patterns = new TreeMap<>();
        properties.stringPropertyNames().forEach(key -> patterns.put(key, properties.getProperty(key)));
        return patterns;
    }

    private static Set<String> found(Pattern wanted, String text) {
        return new TreeSet<>(
                wanted.matcher(text).results().map(match -> match.group(1)).toList());
    }
}
