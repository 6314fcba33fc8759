package dev.facedown.barbarossa.internal.topics;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.facedown.barbarossa.internal.text.DataFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads back what {@link TopicListParser} made of a list, with nothing left to check or to work out. The standard list
 * ships in this form, which {@code ParsedListWriter} in the tests writes.
 *
 * <p>The file has one value on each line: the languages, each language's false friends, the questions, the clues and the
 * topics. A sequence starts with its length. A text has a line for each language, with bars between its wordings.
 */
public final class ParsedList {
    /** A topic's traits are the gaps between their entries. Each gap is this character plus its size. */
    static final char NO_GAP = ' ';

    /** This one adds its size to the gap that follows. */
    static final char LONG_GAP = '~';

    private final byte[] file;
    private final List<Locale> languages = new ArrayList<>();
    private int at;

    private ParsedList(byte[] file) {
        this.file = file;
    }

    public static TopicListParser.Contents read(byte[] file) {
        return new ParsedList(file).contents();
    }

    private TopicListParser.Contents contents() {
        Map<Locale, Set<String>> listed = new HashMap<>();
        for (String tag : texts()) {
            Locale language = new Locale(tag);
            languages.add(language);
            listed.put(language, new HashSet<>(texts()));
        }
        List<Wordings> questions = sequenceOfWordings();
        List<Wordings> clues = sequenceOfWordings();
        CatalogTopic[] topics = new CatalogTopic[number()];
        for (int i = 0; i < topics.length; i++) {
            topics[i] = new CatalogTopic(wordings(), readings(), Optional.of(clues.get(number())), traits(), listed);
        }
        return new TopicListParser.Contents(List.copyOf(languages), questions, List.of(topics));
    }

    private List<Wordings> sequenceOfWordings() {
        Wordings[] sequence = new Wordings[number()];
        for (int i = 0; i < sequence.length; i++) {
            sequence[i] = wordings();
        }
        return List.of(sequence);
    }

    private Wordings wordings() {
        Map<Locale, List<String>> byLanguage = new LinkedHashMap<>(4);
        for (int i = 0; i < languages.size(); i++) {
            byLanguage.put(languages.get(i), texts());
        }
        return new Wordings(byLanguage);
    }

    private Map<Locale, String> readings() {
        Map<Locale, String> readings = new HashMap<>(2);
        for (int i = 0; i < languages.size(); i++) {
            String reading = line();
            if (!reading.isEmpty()) {
                readings.put(languages.get(i), reading);
            }
        }
        return readings;
    }

    private Traits traits() {
        int[] entries = new int[number()];
        int entry = 0;
        for (int count = 0; count < entries.length; at++) {
            entry += file[at] - NO_GAP;
            if (file[at] != LONG_GAP) {
                entries[count++] = entry;
            }
        }
        at++;
        return new Traits(entries);
    }

    private int number() {
        return Integer.parseInt(line());
    }

    private List<String> texts() {
        String line = line();
        return line.indexOf('|') < 0 ? List.of(line) : List.of(line.split("\\|", -1));
    }

    private String line() {
        int start = at;
        at = DataFile.find(file, '\n', start) + 1;
        return new String(file, start, at - 1 - start, UTF_8);
    }
}
