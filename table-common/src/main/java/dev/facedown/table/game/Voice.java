package dev.facedown.table.game;

import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.function.Function;

/**
 * Speaks to one viewer in one language. Sentences are joined from parts, never formatted, so a player's braces and
 * percent signs stay text.
 */
public final class Voice {
    private final boolean japanese;
    private final Function<Seat, String> names;
    private final Viewer viewer;

    Voice(boolean japanese, Function<Seat, String> names, Viewer viewer) {
        this.japanese = japanese;
        this.names = names;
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
        return isYou(seat) ? say("You", "あなた") : names.apply(seat);
    }

    /** Returns a seat within a sentence: "you" or its name. */
    public String whom(Seat seat) {
        return isYou(seat) ? say("you", "あなた") : names.apply(seat);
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
        List<Seat> winners = outcome.winners();
        if (winners.isEmpty()) {
            return say("The game was aborted, with no winner.", "ゲームは中止され、勝者はいません。");
        }
        StringBuilder all = new StringBuilder(who(winners.get(0)));
        for (int i = 1; i < winners.size(); i++) {
            all.append(i == winners.size() - 1 ? say(" and ", "と") : say(", ", "、"))
                    .append(whom(winners.get(i)));
        }
        return winners.size() == 1
                ? say(all + " won the game.", all + "の勝利です。")
                : say(all + " shared the win.", all + "が勝利を分け合いました。");
    }
}
