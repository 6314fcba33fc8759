package dev.facedown.examples.terminal.skull;

import dev.facedown.examples.terminal.screen.Word;
import dev.facedown.skull.Disc;

/** What can be typed in Skull. */
enum SkullWord implements Word {
    FLOWER("skull.word.flower"),
    SKULL("skull.word.skull"),
    LAST_CHANCE("skull.word.lastChance"),
    PASS("skull.word.pass"),
    PLACE("skull.word.place"),
    DISCARD("skull.word.discard"),
    BID("skull.word.bid"),
    FLIP("skull.word.flip"),
    PICK("skull.word.pick"),
    START("skull.word.start"),
    SEAT("skull.word.seat");

    private final String key;

    SkullWord(String key) {
        this.key = key;
    }

    static SkullWord of(Disc disc) {
        return switch (disc) {
            case FLOWER -> FLOWER;
            case SKULL -> SKULL;
            case LAST_CHANCE -> LAST_CHANCE;
        };
    }

    @Override
    public String key() {
        return key;
    }
}
