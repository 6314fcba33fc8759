package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Sculpture;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Shows some of the numbered questions, since there are too many for a screen. Each keeps its number. */
record QuestionList(List<String> questions, Notebook notebook, Language language) {
    private static final int SHORT_LIST = 20;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern LATIN = Pattern.compile("\\p{IsLatin}");

    /** Lists the first few if the filter is empty, and otherwise all that it asks for. */
    List<String> lines(InputLine filter, Optional<Sculpture> about) {
        List<String> items = indices(filter)
                .mapToObj(index -> notebook.question(index + 1, questions.get(index), about))
                .toList();
        List<String> lines = new ArrayList<>(Grid.columns(items));
        if (filter.isEmpty()) {
            lines.add(language.say(
                    "barbarossa.questions.more",
                    questions.size(),
                    BarbarossaWord.QUESTIONS.shownIn(language),
                    BarbarossaWord.ALL.shownIn(language)));
        } else if (items.isEmpty()) {
            lines.add(language.say("barbarossa.questions.none"));
        }
        return lines;
    }

    private IntStream indices(InputLine filter) {
        IntStream all = IntStream.range(0, questions.size());
        if (filter.isEmpty()) {
            return all.limit(SHORT_LIST);
        } else if (BarbarossaWord.ALL.isTypedAs(filter.text())) {
            return all;
        }
        List<String> wanted = words(filter.text());
        return all.filter(index -> wanted.stream().allMatch(word -> holds(questions.get(index), word)));
    }

    /** "eat" should not find "weather", but Japanese has no spaces, so its words may begin anywhere. */
    private static boolean holds(String question, String word) {
        boolean spaced = LATIN.matcher(word).lookingAt();
        return words(question).stream().anyMatch(own -> spaced ? own.startsWith(word) : own.contains(word));
    }

    private static List<String> words(String text) {
        return BETWEEN_WORDS.splitAsStream(text).map(Letters::key).toList();
    }
}
