package dev.facedown.skull;

/** Stretches of play that several tests begin with, at a table of three. */
final class Openings {
    static final String FLOWERS = "0 place flower; 1 place flower; 2 place flower;";

    /** Seat 0, as the starter, flips seat 1's skull. */
    static final String HITS_ANOTHERS_SKULL = "0 place flower; 1 place skull; 2 place flower; 0 bid 3; 0 flip 1;";

    /** Seat 0, as the starter, flips its own skull. */
    static final String HITS_OWN_SKULL = "0 place skull; 1 place flower; 2 place flower; 0 bid 3;";

    /** Seat 0 is left with its skull alone, and starts. */
    static final String DOWN_TO_ONE = (HITS_OWN_SKULL + "0 discard flower;").repeat(3);

    private Openings() {}
}
