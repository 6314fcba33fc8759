package dev.facedown.examples.lab.speed;

/** The two lengths of game that are timed. */
enum Length {
    USUAL(32),
    LONG(8);

    /** How many games are recorded. */
    final int games;

    Length(int games) {
        this.games = games;
    }
}
