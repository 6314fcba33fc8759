package dev.facedown.examples.web.http;

import dev.facedown.examples.web.error.ApiException;
import dev.facedown.examples.web.room.Hints;
import dev.facedown.examples.web.room.TableSetup;
import dev.facedown.table.GameType;
import dev.facedown.table.JsonException;
import java.util.List;
import java.util.regex.Pattern;

/** Validates the request for a new table. */
final class SetupParser {
    static final int MAX_NAME_LENGTH = 24;
    static final int MIN_TURN_SECONDS = 5;
    static final int MAX_TURN_SECONDS = 7 * 24 * 60 * 60;

    /** Control characters, lone surrogates, line breaks and bidirectional overrides. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private SetupParser() {}

    static TableSetup parse(JsonInput request, List<GameType<?, ?, ?>> types) {
        request.allowOnlyKeys("game", "seats", "rules", "turnSeconds", "language", "hints", "revealSecrets");
        String name = request.text("game");
        GameType<?, ?, ?> game = types.stream()
                .filter(type -> type.name().equals(name))
                .findFirst()
                .orElseThrow(() -> ApiException.badRequest(
                        "json.unknownGame",
                        request.pathTo("game"),
                        types.stream().map(GameType::name).toList()));
        if (request.bool("hints") && !Hints.existFor(game)) {
            throw ApiException.badRequest("json.noHints", request.pathTo("hints"));
        }
        TableSetup setup = new TableSetup(
                game.name(),
                request.objects("seats").stream()
                        .map(seat -> player(seat, game))
                        .toList(),
                request.has("rules") ? request.read("rules", game::completeRules) : game.completeRules("{}"),
                request.has("turnSeconds") ? request.integer("turnSeconds", MIN_TURN_SECONDS, MAX_TURN_SECONDS) : 0,
                Languages.of(request),
                request.bool("hints"),
                request.bool("revealSecrets"));
        try {
            game.table(setup.seats().size(), setup.rules());
        } catch (JsonException refused) {
            throw JsonInput.refused("$.rules", refused);
        } catch (IllegalArgumentException refused) {
            throw ApiException.badRequest("json.refused", "$.seats", String.valueOf(refused.getMessage()));
        }
        return setup;
    }

    private static TableSetup.Player player(JsonInput seat, GameType<?, ?, ?> game) {
        seat.allowOnlyKeys("name", "bot", "level");
        String name = seat.has("name") ? seat.text("name").strip() : "";
        if (name.codePointCount(0, name.length()) > MAX_NAME_LENGTH
                || UNPRINTABLE.matcher(name).find()) {
            throw ApiException.badRequest("json.badName", seat.pathTo("name"), MAX_NAME_LENGTH);
        }
        String level = seat.has("level") ? seat.text("level") : null;
        if (level != null && !(seat.bool("bot") && game.botLevels().contains(level))) {
            throw ApiException.badRequest("json.badLevel", seat.pathTo("level"), game.botLevels());
        }
        return new TableSetup.Player(name, seat.bool("bot"), level);
    }
}
