package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How a game ended: why, who won, and everyone's placing. Equal by value. */
public final class Outcome {
    /** The reason when the host aborted the game, which then has no winner. */
    public static final String ABORTED = "aborted";

    /** The reason when only one player remained. */
    public static final String LAST_PLAYER = "lastPlayer";

    private final String reason;
    private final List<Integer> placings;

    private Outcome(String reason, List<Integer> placings) {
        this.reason = requireNonNull(reason, "reason");
        this.placings = List.copyOf(placings);
        if (placings.isEmpty() || Collections.min(placings) != 1 || Collections.max(placings) > placings.size()) {
            throw new IllegalArgumentException("placings must start at 1 and go no higher than the number of seats");
        }
    }

    /**
     * Returns the outcome with these placings, one for each seat.
     *
     * @throws IllegalArgumentException if nobody is first, or a placing is not from 1 to the number of seats
     */
    public static Outcome of(String reason, List<Integer> placings) {
        return new Outcome(reason, placings);
    }

    /** Returns the outcome that places the seats in this order. Seats that compare as equal share a placing. */
    public static Outcome ranked(String reason, int players, Comparator<Seat> bestFirst) {
        Integer[] placings = new Integer[players];
        for (int seat = 0; seat < players; seat++) {
            int place = 1;
            for (int rival = 0; rival < players; rival++) {
                place += bestFirst.compare(Seat.of(rival), Seat.of(seat)) < 0 ? 1 : 0;
            }
            placings[seat] = place;
        }
        return new Outcome(reason, List.of(placings));
    }

    /** Returns why the game ended, as a stable code: one of this class's constants, or one of the game's own. */
    public String reason() {
        return reason;
    }

    /** Returns the seats in first place, ascending, or none if the game was aborted. */
    public List<Seat> winners() {
        return reason.equals(ABORTED)
                ? List.of()
                : IntStream.range(0, placings.size())
                        .filter(seat -> placings.get(seat) == 1)
                        .mapToObj(Seat::of)
                        .toList();
    }

    /** Returns each seat's placing, by seat number. The best is 1, and a tie skips places, as in 1, 2, 2, 4. */
    public List<Integer> placings() {
        return placings;
    }

    @JsonValue
    private Map<String, Object> toJackson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("reason", reason);
        json.put("winners", winners());
        json.put("placings", placings);
        return json;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outcome that && reason.equals(that.reason) && placings.equals(that.placings);
    }

    @Override
    public int hashCode() {
        return 31 * reason.hashCode() + placings.hashCode();
    }

    @Override
    public String toString() {
        return "Outcome[" + reason + ", placings=" + placings + "]";
    }
}
