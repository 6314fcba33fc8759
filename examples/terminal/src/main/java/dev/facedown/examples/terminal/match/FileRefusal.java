package dev.facedown.examples.terminal.match;

import dev.facedown.examples.terminal.screen.Language;
import java.io.IOException;

/** A fault in a file's name or place, for which the terminal has its own sentence. */
final class FileRefusal extends IOException {
    private static final long serialVersionUID = 1;

    private final String key;
    private final String argument;

    FileRefusal(String key) {
        this(key, "");
    }

    FileRefusal(String key, String argument) {
        super(key);
        this.key = key;
        this.argument = argument;
    }

    String in(Language language) {
        return language.say(key, argument);
    }
}
