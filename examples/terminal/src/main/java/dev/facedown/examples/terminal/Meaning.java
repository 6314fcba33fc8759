package dev.facedown.examples.terminal;

import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What a typed line asks for. */
sealed interface Meaning<C> {
    /** A command, for the table to judge. It is for whoever has the keyboard, unless it names a seat. */
    record Move<C>(C command, Optional<Seat> by) implements Meaning<C> {}

    /** Half of a move, and how to ask for the rest. */
    record Question<C>(List<String> lines, String prompt, Function<Typed, Meaning<C>> then) implements Meaning<C> {}

    /** Something to read. */
    record Page<C>(List<String> lines) implements Meaning<C> {}

    /** Nothing that could be made a command, and why. */
    record Mistake<C>(String why) implements Meaning<C> {}

    static <C> Meaning<C> move(C command) {
        return new Move<>(command, Optional.empty());
    }

    static <C> Meaning<C> unknown(Language language) {
        return new Mistake<>(language.say("That is not something you can type here.", "その入力は使えません。"));
    }
}
