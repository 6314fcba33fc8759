package dev.facedown.barbarossa.internal.topics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.internal.text.MatchKey;
import java.util.List;
import java.util.Locale;

/** Writes what {@link ParsedList} reads. Every text must be in every language, and every topic must have a clue. */
public final class ParsedListWriter {
    private final StringBuilder file = new StringBuilder();
    private final TopicListParser.Contents list;

    private ParsedListWriter(TopicListParser.Contents list) {
        this.list = list;
    }

    public static String write(TopicListParser.Contents list) {
        return new ParsedListWriter(list).contents();
    }

    private String contents() {
        texts(list.languages().stream().map(Locale::getLanguage).toList());
        list.languages().forEach(language -> texts(falseFriends(language)));
        sequence(list.questions());
        List<Wordings> clues = list.topics().stream()
                .map(topic -> topic.clue.orElseThrow())
                .distinct()
                .toList();
        sequence(clues);
        line(list.topics().size());
        for (CatalogTopic topic : list.topics()) {
            wordings(topic.names());
            list.languages().forEach(language -> line(topic.readings.getOrDefault(language, "")));
            line(clues.indexOf(topic.clue.orElseThrow()));
            traits(topic.traits());
        }
        return file.toString();
    }

    /** The identities that a language's names share with another language's. A topic looks up no others. */
    private List<String> falseFriends(Locale language) {
        return list.topics().stream()
                .flatMap(topic -> topic.names().languages().stream()
                        .filter(other -> !other.equals(language))
                        .flatMap(other -> topic.names().in(other).stream())
                        .map(name -> MatchKey.identity(name, language))
                        .filter(topic.listed.get(language)::contains))
                .distinct()
                .toList();
    }

    private void sequence(List<Wordings> sequence) {
        line(sequence.size());
        sequence.forEach(this::wordings);
    }

    private void wordings(Wordings wordings) {
        assertThat(wordings.languages())
                .as("the languages of %s", wordings.all())
                .isEqualTo(list.languages());
        list.languages().forEach(language -> texts(wordings.in(language)));
    }

    private void traits(Traits traits) {
        line(traits.entries.length);
        int longGap = ParsedList.LONG_GAP - ParsedList.NO_GAP;
        int previous = 0;
        for (int entry : traits.entries) {
            int gap = entry - previous;
            file.append(String.valueOf(ParsedList.LONG_GAP).repeat(gap / longGap));
            file.append((char) (ParsedList.NO_GAP + gap % longGap));
            previous = entry;
        }
        line("");
    }

    private void texts(List<String> texts) {
        line(String.join("|", texts));
    }

    private void line(Object value) {
        file.append(value).append('\n');
    }
}
