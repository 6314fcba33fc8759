package dev.facedown.examples.web.room;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.facedown.table.Seat;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;

/**
 * What a table's creator chose. It never changes.
 *
 * @param rules JSON, with every option's value
 * @param turnSeconds 0 for no timers
 * @param language what the bots speak
 */
public record TableSetup(String game, List<Player> seats, String rules, int turnSeconds, Locale language) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** A seat's occupant, whose name is empty if none was given. */
    public record Player(String name, boolean bot) {}

    static TableSetup fromJson(String json) {
        try {
            return JSON.readValue(json, TableSetup.class);
        } catch (JsonProcessingException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    String toJson() {
        return JSON.valueToTree(this).toString();
    }

    public Player player(Seat seat) {
        return seats.get(seat.index());
    }
}
