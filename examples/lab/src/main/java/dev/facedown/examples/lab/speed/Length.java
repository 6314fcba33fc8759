package dev.facedown.examples.lab.speed;

/** The two lengths of game that are timed. */
enum Length {
    /** Random moves in Skull, and casual bots in Barbarossa. Every move is timed. */
    USUAL(32),

    /** A game that is drawn out on purpose, to show which features slow down. Only its last moves are timed. */
    LONG(8);

    /** Where a game that has not ended is cut off, which only a long game of Barbarossa reaches. */
    static final int MOST_MOVES = 2000;

    /** How many games are recorded. */
    final int games;

    Length(int games) {
        this.games = games;
    }
}
