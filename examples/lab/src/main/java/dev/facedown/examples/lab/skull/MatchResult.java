package dev.facedown.examples.lab.skull;

/** A match's result, beside what it had to reach. */
record MatchResult(Match match, WinRate rate, Target target) {

    /** A win rate in percent that a match must reach, or must not pass. */
    record Target(int atLeast, int atMost) {
        static final Target NONE = new Target(0, 100);

        static Target atLeast(int percent) {
            return new Target(percent, 100);
        }

        static Target atMost(int percent) {
            return new Target(0, percent);
        }

        int limit() {
            return atLeast > 0 ? atLeast : atMost;
        }

        @Override
        public String toString() {
            return equals(NONE) ? "" : (atLeast > 0 ? "at least " : "at most ") + limit() + "%";
        }
    }

    boolean isMet() {
        return rate.percent() >= target.atLeast() && rate.percent() <= target.atMost();
    }

    /** Returns a row of a Markdown table. */
    String row() {
        return "| " + match.title() + " | " + rate.games() + " | " + rate + " | " + target + (isMet() ? "" : ": MISSED")
                + " |";
    }
}
