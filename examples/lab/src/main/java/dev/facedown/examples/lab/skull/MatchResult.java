package dev.facedown.examples.lab.skull;

/** A match, and how often its solo bot won. */
record MatchResult(Match match, WinRate rate) {

    /** Returns a row of a Markdown table. */
    String row() {
        return "| " + match.title() + " | " + rate.games() + " | " + rate + " |";
    }
}
