package dev.facedown.suites.hosting;

import dev.facedown.table.Bot;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.Locale;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** A game as a platform has it: by its type alone. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
public interface Hosted<C, E, V> {
    String SEED = "2026";

    GameType<C, E, V> type();

    default Table.Builder<C, E, V> fourPlayers(long seed) {
        return type().table(4, "{}").random(RandomSource.seeded(seed));
    }

    default Bot<C, E, V> casual(long seed, int seat) {
        return type().bot("casual", Locale.ENGLISH, RandomSource.seeded(seed + 1 + seat));
    }

    default Table<C, E, V> playedByBots(long seed) {
        Table<C, E, V> table = fourPlayers(seed).open();
        for (int seat = 0; seat < table.players(); seat++) {
            table.seat(Seat.of(seat), casual(seed, seat));
        }
        return table;
    }

    /** Plays a move for an awaited person, as a bot would choose it. */
    default Result<E> move(Table<C, E, V> table, Seat seat) {
        return table.submit(
                seat,
                casual(table.version(), seat.index()).choose(table.view(seat)).orElseThrow());
    }

    default Update<E, V> latest(Table<C, E, V> table) {
        return table.updateAt(Viewer.spectator(), table.version());
    }
}
