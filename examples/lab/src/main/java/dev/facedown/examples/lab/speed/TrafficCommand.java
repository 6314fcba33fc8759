package dev.facedown.examples.lab.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Counts the bytes that one player is sent over a game: as whole updates, and as one update and then patches. */
@Command(name = "traffic", description = "Compares the bytes of updates and of patches, in games of four casual bots.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields in.
public final class TrafficCommand implements Runnable {
    private static final int PLAYERS = 4;

    @Spec
    CommandSpec spec;

    @Option(names = "--games", description = "How many of each game (default: ${DEFAULT-VALUE}).")
    int games = 200;

    @Override
    public void run() {
        if (games < 1) {
            throw new IllegalArgumentException("--games must be at least 1");
        }
        GameType.all().forEach(type -> spec.commandLine().getOut().println(measure(type)));
    }

    private <C, E, V> String measure(GameType<C, E, V> type) {
        long moves = 0;
        long whole = 0;
        long patched = 0;
        for (int game = 0; game < games; game++) {
            List<Update<E, V>> updates = played(type, game).updatesSince(Seat.of(game % PLAYERS), -1);
            moves += updates.size() - 1;
            for (int version = 0; version < updates.size(); version++) {
                String update = type.json().writeUpdate(updates.get(version));
                whole += bytes(update);
                patched += bytes(
                        version == 0 ? update : type.json().writePatch(updates.get(version - 1), updates.get(version)));
            }
        }
        return String.format(
                Locale.ROOT,
                "%s: %,d moves a game, %,d bytes as updates, %,d as patches (%.1f%%)",
                type.name(),
                moves / games,
                whole / games,
                patched / games,
                100.0 * patched / whole);
    }

    private static <C, E, V> Table<C, E, V> played(GameType<C, E, V> type, long game) {
        Table<C, E, V> table =
                type.table(PLAYERS, "{}").random(RandomSource.seeded(-game - 1)).open();
        for (int seat = 0; seat < PLAYERS; seat++) {
            table.seat(Seat.of(seat), type.bot("casual", Locale.ENGLISH, RandomSource.seeded(game * PLAYERS + seat)));
        }
        return table;
    }

    private static int bytes(String json) {
        return json.getBytes(UTF_8).length;
    }
}
