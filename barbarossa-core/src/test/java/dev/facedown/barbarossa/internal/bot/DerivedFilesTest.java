package dev.facedown.barbarossa.internal.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.internal.phrasing.PhraseIndexes;
import dev.facedown.barbarossa.internal.text.DataFile;
import dev.facedown.barbarossa.internal.text.Index;
import dev.facedown.barbarossa.internal.text.IndexFile;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.ParsedList;
import dev.facedown.barbarossa.internal.topics.ParsedListWriter;
import dev.facedown.barbarossa.internal.topics.TopicListParser;
import dev.facedown.suites.Golden;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Holds the derived files to the text files that people edit. {@code -Dgolden=update} rewrites them. */
class DerivedFilesTest {
    private static final boolean UPDATE = "update".equals(System.getProperty("golden"));

    @Test
    void theyAreWhatTheTextFilesGive() throws URISyntaxException {
        // These come first, since the list's gists depend on them.
        assertCurrent(PhraseIndexes.DERIVED + "paraphrases.txt", PhraseIndexes.paraphrases());
        assertCurrent(PhraseIndexes.DERIVED + "words.txt", PhraseIndexes.knownWords());

        String text = new String(DataFile.bytes("/dev/facedown/barbarossa/internal/bot/topics.txt"), UTF_8);
        TopicListParser.Contents parsed = new TopicListParser().parse(text);
        assertCurrent(TopicCatalog.DERIVED + "list.txt", ParsedListWriter.write(parsed));

        Map<String, Supplier<Map<String, String>>> builders = new TreeMap<>();
        TopicCatalog catalog = new TopicCatalog(parsed, (name, builder) -> {
            builders.put(name, builder);
            return Index.built(builder);
        });
        for (String name : builders.keySet()) {
            assertCurrent(
                    TopicCatalog.DERIVED + name + ".txt", builders.get(name).get());
        }

        TopicListParser.Contents shipped = ParsedList.read(DataFile.bytes(TopicCatalog.DERIVED + "list.txt"));
        assertThat(contents(new TopicCatalog(shipped))).containsExactlyElementsOf(contents(catalog));
    }

    private static List<Object> contents(TopicCatalog catalog) {
        List<Object> contents = new ArrayList<>(catalog.languages());
        for (Locale language : catalog.languages()) {
            contents.addAll(catalog.questions(language));
            catalog.topics().forEach(topic -> contents.add(topic.sculpt(language, topic.clue(language))));
        }
        for (CatalogTopic topic : catalog.topics()) {
            StringBuilder traits = new StringBuilder();
            topic.traits()
                    .forEach((fit, trait) ->
                            traits.append(trait).append(fit.name().charAt(0)));
            contents.add(traits.toString());
        }
        return contents;
    }

    private static void assertCurrent(String path, Map<String, String> index) throws URISyntaxException {
        assertCurrent(
                path,
                index.keySet().stream()
                        .sorted(Comparator.comparing(key -> key.getBytes(UTF_8), Arrays::compareUnsigned))
                        .map(key -> key + "\t" + index.get(key) + "\n")
                        .collect(joining()));
        Index file = new IndexFile(path);
        assertThat(index.keySet())
                .allMatch(key -> index.get(key).equals(file.get(key)), "is found")
                .allMatch(key -> file.get(key + "\t") == null, "is not found with more after it");
    }

    /** Unlike {@link Golden#assertCurrent}, it prints no file, and updates the compiled copy that later steps read. */
    private static void assertCurrent(String path, String expected) throws URISyntaxException {
        if (UPDATE) {
            Path classes = Path.of(TopicCatalog.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            Golden.write(Path.of("src/main/resources" + path), expected);
            Golden.write(Path.of(classes + path), expected);
        }
        assertThat(Golden.read(Path.of("src/main/resources" + path)).equals(expected))
                .withFailMessage("%s is out of date. Run DerivedFilesTest with -Dgolden=update.", path)
                .isTrue();
    }
}
