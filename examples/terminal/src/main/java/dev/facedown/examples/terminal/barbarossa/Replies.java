package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import dev.facedown.examples.terminal.screen.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The seven answers as they are shown and typed. Their names are the game's, and the terminal adds short forms. */
final class Replies {
    private Replies() {}

    static String name(Reply reply, Language language) {
        return language.narrator(Barbarossa.type()).say(reply.label());
    }

    /** Finds the answer that a text is in any language, whatever its punctuation or its kind of kana. */
    static Optional<Reply> typedAs(String typed) {
        return Stream.of(Reply.values())
                .filter(reply -> spellings(reply).anyMatch(spelling -> Letters.match(spelling, typed)))
                .findFirst();
    }

    private static Stream<String> spellings(Reply reply) {
        List<String> shortForms = switch (reply) {
            case YES -> BarbarossaWord.YES.spellings();
            case NO -> BarbarossaWord.NO.spellings();
            case NEITHER -> BarbarossaWord.NEITHER.spellings();
            case DONT_KNOW -> BarbarossaWord.DONT_KNOW.spellings();
            case PROBABLY_YES, MAYBE, PROBABLY_NO -> List.of();
        };
        return Stream.concat(Language.ALL.stream().map(language -> name(reply, language)), shortForms.stream());
    }
}
