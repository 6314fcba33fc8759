package dev.facedown.examples.terminal;

import dev.facedown.examples.terminal.match.GameFlags;

/** Parses a command line for the tests of each game's package, without starting a game. */
public final class ParsedFlags {
    private ParsedFlags() {}

    public static <F extends GameFlags<?, ?, ?>> F of(F flags, String line) {
        FlagParser.forFlags(flags).parseArgs(line.split(" ", -1));
        return flags;
    }
}
