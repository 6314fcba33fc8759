package dev.facedown.table.game;

import dev.facedown.table.Narrator;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.table.internal.messages.SharedMessages;

/**
 * Speaks a {@link Wording} to one viewer, in English or Japanese. Sentences are joined from parts, never formatted, so
 * a player's braces and percent signs stay text.
 */
public final class Voice {
    private final boolean japanese;
    private final Narrator<?> narrator;
    private final Viewer viewer;

    Voice(boolean japanese, Narrator<?> narrator, Viewer viewer) {
        this.japanese = japanese;
        this.narrator = narrator;
        this.viewer = viewer;
    }

    /** Returns whichever of the two is in this voice's language. */
    public String say(String english, String japanese) {
        return this.japanese ? japanese : english;
    }

    /** Returns whether this seat is the viewer. */
    public boolean isYou(Seat seat) {
        return seat.equals(viewer);
    }

    /** Returns a seat at the start of a sentence: "You" or its name. */
    public String who(Seat seat) {
        return isYou(seat) ? say("You", "あなた") : narrator.name(seat);
    }

    /** Returns a seat within a sentence: "you" or its name. */
    public String whom(Seat seat) {
        return isYou(seat) ? say("you", "あなた") : narrator.name(seat);
    }

    /** Returns a seat as an owner within a sentence: "your", "Ann's" or "アンの". */
    public String whose(Seat seat) {
        return say(isYou(seat) ? "your" : whom(seat) + "'s", whom(seat) + "の");
    }

    /** Returns a count with its English noun, such as "1 disc" or "2 discs". */
    public String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Returns the sentence that says who won, or that the game was aborted. */
    public String winners(Outcome outcome) {
        return narrator.say(SharedMessages.winners(outcome, viewer));
    }
}
