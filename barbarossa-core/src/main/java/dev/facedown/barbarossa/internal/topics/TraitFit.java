package dev.facedown.barbarossa.internal.topics;

import dev.facedown.barbarossa.Reply;

/** How far a trait holds for a topic, and what a maker is then likely to say. */
public enum TraitFit {
    HOLDS(Reply.YES, 0.93, 0.05, 0.02),
    PARTLY(Reply.MAYBE, 0.2, 0.6, 0.2),
    /** The list cannot tell, as when two things of about one size are compared. */
    UNKNOWN(Reply.DONT_KNOW, 0.4, 0.2, 0.4),
    FAILS(Reply.NO, 0.015, 0.015, 0.97);

    private final Reply reply;
    private final double yes;
    private final double maybe;
    private final double no;

    TraitFit(Reply reply, double yes, double maybe, double no) {
        this.reply = reply;
        this.yes = yes;
        this.maybe = maybe;
        this.no = no;
    }

    /** The truthful answer. */
    public Reply reply() {
        return reply;
    }

    /** The constants go from true to false, so this is the later of the two. */
    public TraitFit and(TraitFit other) {
        return compareTo(other) > 0 ? this : other;
    }

    public TraitFit or(TraitFit other) {
        return compareTo(other) < 0 ? this : other;
    }

    public TraitFit opposite() {
        return switch (this) {
            case HOLDS -> FAILS;
            case FAILS -> HOLDS;
            case PARTLY, UNKNOWN -> this;
        };
    }

    /** The likelihood of a maker's answer. It is never 0, because people make slips and disagree with the list. */
    public double chanceOf(Reply given) {
        return switch (given) {
            case YES -> yes;
            case PROBABLY_YES -> (yes + maybe) / 2;
            case MAYBE, NEITHER -> maybe;
            case PROBABLY_NO -> (no + maybe) / 2;
            case NO -> no;
            case DONT_KNOW -> 1;
        };
    }
}
