package dev.facedown.examples.terminal.match;

import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What a typed line asks for. */
public sealed interface ParsedInput<C> {
    /** A command to submit. It is from the current viewer, unless {@code seat} names another. */
    record Move<C>(C command, Optional<Seat> seat) implements ParsedInput<C> {}

    /** An incomplete command: print {@code lines}, ask {@code prompt}, and pass the answer to {@code then}. */
    record FollowUp<C>(List<String> lines, String prompt, Function<InputLine, ParsedInput<C>> then)
            implements ParsedInput<C> {}

    /** Text to print, such as the notebook. No move is made. */
    record Info<C>(List<String> lines) implements ParsedInput<C> {}

    /** A line that could not be parsed, with the message for the player. */
    record Invalid<C>(String message) implements ParsedInput<C> {}

    static <C> ParsedInput<C> move(C command) {
        return new Move<>(command, Optional.empty());
    }

    static <C> ParsedInput<C> unknown(Language language) {
        return new Invalid<>(language.say("invalid.unknown"));
    }
}
