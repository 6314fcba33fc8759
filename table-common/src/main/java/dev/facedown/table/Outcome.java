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

/**
 * The final standing of a game: the winners, each player's placing, and the reason why the game ended. An outcome is
 * immutable, and equal by value.
 */
public final class Outcome {
    /** The reason for a game that was {@linkplain Table#abort aborted}. Such a game has no winner. */
    public static final String ABORTED = "aborted";

    /** The reason for a game that ended because only one player remained. */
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
     * Creates an outcome from the placings, with one placing for each seat.
     *
     * @throws IllegalArgumentException if nobody is first, or if a placing is not between 1 and the number of seats
     */
    public static Outcome of(String reason, List<Integer> placings) {
        return new Outcome(reason, placings);
    }

    /** Creates an outcome by ranking the seats with a comparator. Seats that compare as equal share a placing. */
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

    /**
     * Returns a stable code for why the game ended. The code is one of this class's constants, or one of the game's own
     * codes.
     */
    public String reason() {
        return reason;
    }

    /** Returns the seats in first place, in ascending order. The list is empty if the game was aborted. */
    public List<Seat> winners() {
        return reason.equals(ABORTED)
                ? List.of()
                : IntStream.range(0, placings.size())
                        .filter(seat -> placings.get(seat) == 1)
                        .mapToObj(Seat::of)
                        .toList();
    }

    /**
     * Returns each seat's placing, indexed by the seat's number. The best placing is 1. A tie skips places, as in 1, 2,
     * 2, 4.
     */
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
