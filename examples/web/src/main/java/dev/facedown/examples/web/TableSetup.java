package dev.facedown.examples.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.facedown.table.Seat;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What a table's creator chose. It never changes.
 *
 * @param rules JSON, with every option's value
 * @param turnSeconds 0 for no timers
 * @param language what the bots speak
 */
record TableSetup(String game, List<Player> seats, String rules, int turnSeconds, Locale language) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Control characters, lone surrogates, line breaks and bidirectional overrides. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    /** A seat's occupant, whose name is empty if none was given. */
    record Player(String name, boolean bot) {}

    static TableSetup requested(JsonInput request) {
        request.allowOnlyKeys("game", "seats", "rules", "turnSeconds", "language");
        GameType<?, ?, ?> game = GameType.named(request.text("game"))
                .orElseThrow(() -> request.invalid(
                        "game",
                        "must be one of "
                                + GameType.ALL.stream().map(GameType::name).toList()));
        return new TableSetup(
                game.name(),
                request.objects("seats").stream().map(TableSetup::player).toList(),
                request.has("rules") ? request.read("rules", game.completeRules()) : game.standardRules(),
                request.has("turnSeconds")
                        ? request.integer("turnSeconds", Limits.MIN_TURN_SECONDS, Limits.MAX_TURN_SECONDS)
                        : 0,
                Languages.of(request));
    }

    private static Player player(JsonInput seat) {
        seat.allowOnlyKeys("name", "bot");
        String name = seat.has("name") ? seat.text("name").strip() : "";
        if (name.codePointCount(0, name.length()) > Limits.NAME_LENGTH
                || UNPRINTABLE.matcher(name).find()) {
            throw seat.invalid("name", "must be at most " + Limits.NAME_LENGTH + " printable characters");
        }
        return new Player(name, seat.bool("bot"));
    }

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

    Player player(Seat seat) {
        return seats.get(seat.index());
    }
}
