package dev.facedown.table.game;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.JSON;
import static dev.facedown.table.json.Codecs.SEAT;
import static dev.facedown.table.json.Codecs.STRING;

import dev.facedown.table.Seat;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import dev.facedown.table.json.Json;
import java.util.Optional;

/** What a journal's lines hold, beside their checksums. Stored saves depend on every key here. */
final class LineFormat<C, E> {
    static final int FORMAT = 1;

    private static final Codec<Integer> COUNT = INT.as(LineFormat::count, count -> count);

    /** The keys that are read before the checksum is trusted, to say better what is wrong. */
    static final Codec<Label> LABEL = Codecs.object(
            "Label",
            f -> new Label(
                    f.optional("format", INT, Label::format),
                    f.optional("game", STRING, Label::game),
                    f.optional("version", COUNT, Label::version),
                    f.optional(Line.CHECKSUM, STRING, Label::checksum)));

    final Codec<Header<C, E>> header;
    final Codec<Numbered<C, E>> line;

    record Label(
            Optional<Integer> format, Optional<String> game, Optional<Integer> version, Optional<String> checksum) {}

    record Header<C, E>(int players, Json rules, Move<C, E> opening) {}

    record Numbered<C, E>(int version, Move<C, E> move) {}

    LineFormat(String game, Codec<C> commands, Codec<E> events) {
        header = Codecs.object("Header", f -> {
            f.derived("format", INT, h -> FORMAT);
            f.derived("game", STRING, h -> game);
            f.derived("version", INT, h -> 0);
            return new Header<>(
                    f.field("players", COUNT, Header::players),
                    f.field("rules", JSON, Header::rules),
                    Move.byHost(
                            f.field("events", events.list(), h -> h.opening().events()),
                            f.field("draws", COUNT, h -> h.opening().draws())));
        });
        line = Codecs.object(
                "Line", f -> new Numbered<>(f.field("version", COUNT, Numbered::version), move(f, commands, events)));
    }

    private static <C, E> Move<C, E> move(Fields<Numbered<C, E>> f, Codec<C> commands, Codec<E> events) {
        Optional<Seat> seat =
                f.optional("seat", SEAT, n -> Optional.ofNullable(n.move().seat()));
        Optional<String> id =
                f.optional("id", STRING, n -> Optional.ofNullable(n.move().id()));
        Optional<C> command = f.optional(
                "command", commands, n -> Optional.ofNullable(n.move().command()));
        boolean timedOut = f.optional(
                        "timedOut",
                        BOOLEAN,
                        n -> Optional.of(true).filter(yes -> n.move().timedOut()))
                .orElse(false);
        if (seat.isPresent() != (command.isPresent() || timedOut) || (timedOut && command.isPresent())) {
            throw new IllegalArgumentException("a seat goes with either a command or a time-out");
        }
        if (id.isPresent() && command.isEmpty()) {
            throw new IllegalArgumentException("an id goes with a command");
        }
        return new Move<>(
                seat.orElse(null),
                id.orElse(null),
                command.orElse(null),
                f.field("events", events.list(), n -> n.move().events()),
                f.field("draws", COUNT, n -> n.move().draws()));
    }

    private static int count(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("the number must not be negative");
        }
        return count;
    }

    Line header(int players, Json rules, Move<C, E> opening) {
        return Line.sealed(header.write(new Header<>(players, rules, opening)), null);
    }

    Line line(int version, Move<C, E> move, Line previous) {
        return Line.sealed(line.write(new Numbered<>(version, move)), previous);
    }
}
