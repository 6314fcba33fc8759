package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.examples.terminal.screen.Word;

/** What can be typed in Barbarossa, besides the full names of the answers. */
enum BarbarossaWord implements Word {
    MAKE("barbarossa.word.make"),
    ROLL("barbarossa.word.roll"),
    GEMS("barbarossa.word.gems"),
    LETTER("barbarossa.word.letter"),
    ASK("barbarossa.word.ask"),
    GUESS("barbarossa.word.guess"),
    DONE("barbarossa.word.done"),
    CURSE("barbarossa.word.curse"),
    DISALLOW("barbarossa.word.disallow"),
    RIGHT("barbarossa.word.right"),
    WRONG("barbarossa.word.wrong"),
    NOTES("barbarossa.word.notes"),
    QUESTIONS("barbarossa.word.questions"),
    ALL("barbarossa.word.all"),
    TOPICS("barbarossa.word.topics"),
    YES("barbarossa.word.yes"),
    NO("barbarossa.word.no"),
    NEITHER("barbarossa.word.neither"),
    DONT_KNOW("barbarossa.word.dontKnow");

    private final String key;

    BarbarossaWord(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
