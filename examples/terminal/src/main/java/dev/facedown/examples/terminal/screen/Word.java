package dev.facedown.examples.terminal.screen;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One meaning that a player can type. Its spellings are in the bundles, and those of every language are accepted. */
public interface Word {
    /** Returns the key of its spellings. */
    String key();

    /** Returns which of these words a text is. */
    static <W extends Word> Optional<W> find(W[] words, String typed) {
        return Stream.of(words).filter(word -> word.isTypedAs(typed)).findFirst();
    }

    default boolean isTypedAs(String typed) {
        String normalized = new InputLine(typed).normalized();
        return spellings().stream()
                .anyMatch(spelling -> new InputLine(spelling).normalized().equals(normalized));
    }

    /** Returns the spelling that screens show, which is the language's first. */
    default String shownIn(Language language) {
        return spellingsIn(language).findFirst().orElseGet(() -> spellings().get(0));
    }

    default List<String> spellings() {
        return Language.ALL.stream().flatMap(this::spellingsIn).toList();
    }

    private Stream<String> spellingsIn(Language language) {
        return Stream.of(language.say(key()).split(",", -1)).map(String::strip).filter(spelling -> !spelling.isEmpty());
    }
}
