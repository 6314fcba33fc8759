package dev.facedown.examples.lab.speed;

/** The two lengths of game that are timed. */
enum Length {
    USUAL(32),
    LONG(8);

    /** Where a game that has not ended is cut off, which only a long game of Barbarossa reaches. */
    static final int MOST_MOVES = 2000;

    /** How many games are recorded. */
    final int games;

    Length(int games) {
        this.games = games;
    }
}
