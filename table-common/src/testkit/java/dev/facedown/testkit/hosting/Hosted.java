package dev.facedown.testkit.hosting;

import dev.facedown.table.Bot;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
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
}
