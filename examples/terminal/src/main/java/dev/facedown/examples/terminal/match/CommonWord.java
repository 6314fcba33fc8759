package dev.facedown.examples.terminal.match;

import dev.facedown.examples.terminal.screen.Word;

/** What can be typed in either game. */
public enum CommonWord implements Word {
    HELP("word.help"),
    RULES("word.rules"),
    BOARD("word.board"),
    HINT("word.hint"),
    SAVE("word.save"),
    SKIP("word.skip"),
    RESIGN("word.resign"),
    QUIT("word.quit");

    private final String key;

    CommonWord(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
