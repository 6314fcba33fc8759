package dev.facedown.table.internal.journal;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.JSON;
import static dev.facedown.table.json.Codecs.SEAT;
import static dev.facedown.table.json.Codecs.STRING;

import dev.facedown.table.Seat;
import dev.facedown.table.internal.history.GameDefinition;
import dev.facedown.table.internal.history.Move;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;

/** The JSON of a journal's lines, apart from their checksums. Stored saves depend on every key here. */
public final class LineCodec<C, E, V> {
    /**
     * Format 2 added Barbarossa's option "language", and 3 the keys "claimants", "erased" and "replaces". One reader
     * serves all.
     */
    static final int FORMAT = 3;

    static final int FIRST_FORMAT_WITH_CLAIMANTS = 3;

    private static final Codec<List<String>> CHECKSUMS = STRING.list();
    private static final Codec<List<Seat>> SEATS = SEAT.list();
    private static final Codec<Integer> COUNT = INT.as(LineCodec::count, count -> count);

    /** The keys that are read before the checksum is verified, so that an error can name a more exact cause. */
    static final Codec<Envelope> ENVELOPE = Codecs.object(
            "Envelope",
            f -> new Envelope(
                    f.optional("format", INT, Envelope::format),
                    f.optional("game", STRING, Envelope::game),
                    f.optional("version", COUNT, Envelope::version),
                    f.optional(JournalLine.CHECKSUM, STRING, Envelope::checksum),
                    f.unlessDefault("replaces", CHECKSUMS, Envelope::replaces, List.of()),
                    f.unlessDefault("erased", BOOLEAN, Envelope::erased, false)));

    private final GameDefinition<C, E, V> game;
    private final Codec<Header<C, E>> header;
    private final Codec<Numbered<C, E>> line;

    record Envelope(
            Optional<Integer> format,
            Optional<String> game,
            Optional<Integer> version,
            Optional<String> checksum,
            List<String> replaces,
            boolean erased) {}

    record Header<C, E>(int players, Json rules, Move<C, E> opening, List<String> replaces) {}

    private record Numbered<C, E>(int version, Move<C, E> move, List<String> replaces) {}

    public LineCodec(GameDefinition<C, E, V> game, Codec<C> commands, Codec<E> events) {
        this.game = game;
        header = Codecs.object("Header", f -> {
            f.derived("format", INT, h -> FORMAT);
            f.derived("game", STRING, h -> game.name());
            f.derived("version", INT, h -> 0);
            return new Header<>(
                    f.field("players", COUNT, Header::players),
                    f.field("rules", JSON, Header::rules),
                    Move.byHost(
                            f.field("events", events.list(), h -> h.opening().events()),
                            f.field("draws", COUNT, h -> h.opening().draws())),
                    replaces(f, Header::replaces));
        });
        line = Codecs.object(
                "Line",
                f -> new Numbered<>(
                        f.field("version", COUNT, Numbered::version),
                        move(f, commands, events),
                        replaces(f, Numbered::replaces)));
    }

    private static <C, E> Move<C, E> move(Fields<Numbered<C, E>> f, Codec<C> commands, Codec<E> events) {
        Optional<Seat> seat =
                f.optional("seat", SEAT, n -> Optional.ofNullable(n.move().seat()));
        Optional<String> id =
                f.optional("id", STRING, n -> Optional.ofNullable(n.move().id()));
        Optional<C> command = f.optional(
                "command", commands, n -> Optional.ofNullable(n.move().command()));
        boolean timedOut = f.unlessDefault("timedOut", BOOLEAN, n -> n.move().timedOut(), false);
        if (seat.isPresent() != (command.isPresent() || timedOut) || (timedOut && command.isPresent())) {
            throw new IllegalArgumentException("a seat goes with either a command or a time-out");
        }
        if (id.isPresent() && command.isEmpty()) {
            throw new IllegalArgumentException("an id goes with a command");
        }
        List<Seat> claimants = f.unlessDefault("claimants", SEATS, n -> n.move().claimants(), List.of());
        if (!claimants.isEmpty() && (command.isEmpty() || !areRivals(claimants, seat.orElseThrow()))) {
            throw new IllegalArgumentException("claimants are two or more ascending seats, with that of the command");
        }
        Move<C, E> move = new Move<>(
                seat.orElse(null),
                id.orElse(null),
                command.orElse(null),
                claimants,
                f.field("events", events.list(), n -> n.move().events()),
                f.field("draws", COUNT, n -> n.move().draws()),
                f.unlessDefault("erased", BOOLEAN, n -> n.move().erased(), false));
        if (move.erased() && !move.equals(Move.erasure())) {
            throw new IllegalArgumentException("an erasure has no seat, event or draw");
        }
        return move;
    }

    private static boolean areRivals(List<Seat> claimants, Seat winner) {
        return claimants.size() > 1
                && claimants.contains(winner)
                && claimants.equals(new ArrayList<>(new TreeSet<>(claimants)));
    }

    /** Names the keys that are about the line itself. Its checksum is verified before, and added after. */
    private static <T> List<String> replaces(Fields<T> f, Function<T, List<String>> getter) {
        f.optional(JournalLine.CHECKSUM, STRING, line -> Optional.empty());
        return f.unlessDefault("replaces", CHECKSUMS, getter, List.of());
    }

    private static int count(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("the number must not be negative");
        }
        return count;
    }

    public GameDefinition<C, E, V> game() {
        return game;
    }

    Header<C, E> readHeader(Json stored) {
        return header.read(stored);
    }

    Move<C, E> readMove(Json stored) {
        return line.read(stored).move();
    }

    JournalLine writeHeader(int players, Json rules, Move<C, E> opening, List<String> replaces) {
        return JournalLine.ofSorted(
                header.writeSorted(new Header<>(players, rules, opening, replaces))
                        .text(),
                null);
    }

    JournalLine writeMove(int version, Move<C, E> move, JournalLine previous, List<String> replaces) {
        return JournalLine.ofSorted(
                line.writeSorted(new Numbered<>(version, move, replaces)).text(), previous);
    }
}
