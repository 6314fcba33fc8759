package dev.facedown.suites.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Autoplay;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A game that nobody plays has no winner, and one that somebody plays does. */
public interface AbandonmentContract<C, E, V> extends Hosted<C, E, V> {
    /** Lets time pass until the game is over. The seats that are present move as soon as they are awaited. */
    private Outcome finish(Table<C, E, V> table, Autoplay<C, E, V> autoplay, long from, List<Seat> present) {
        long now = from;
        for (int call = 0; call < AutoplayContract.MOST_CALLS && !table.isOver(); call++) {
            Optional<Seat> mover =
                    table.awaiting().stream().filter(present::contains).findFirst();
            mover.ifPresent(seat -> move(table, seat).orThrow());
            long next = autoplay.advance(now).orElse(now);
            now = table.awaiting().stream().anyMatch(present::contains) ? now : next;
        }
        return table.outcome().orElseThrow();
    }

    private Autoplay<C, E, V> timed(Table<C, E, V> table) {
        return Autoplay.of(table).decisionTime(Duration.ofSeconds(30));
    }

    @Property(seed = SEED, tries = 10)
    default void aGameInWhichNobodyEverMovesIsAborted(@ForAll long seed) {
        for (String rules : type().presets().values()) {
            for (int players : List.of(type().minPlayers(), type().maxPlayers())) {
                Table<C, E, V> table = type().table(players, rules)
                        .random(RandomSource.seeded(seed))
                        .open();
                Outcome outcome = finish(table, timed(table), 0, List.of());
                assertThat(outcome.reason()).isEqualTo(Outcome.ABORTED);
                assertThat(outcome.winners()).isEmpty();
            }
        }
    }

    @Property(seed = SEED, tries = 20)
    default void aGameThatEveryoneLeavesEarlyIsAbortedThoughOneResignedFirst(@ForAll long seed) {
        Random random = new Random(seed);
        Table<C, E, V> table = fourPlayers(seed).open();
        Autoplay<C, E, V> autoplay = timed(table);
        long now = 0;
        for (Seat seat : table.awaiting().subList(0, random.nextInt(5))) {
            autoplay.advance(now += 1000);
            move(table, seat).orThrow();
        }
        if (random.nextBoolean()) {
            table.submit(Seat.of(random.nextInt(4)), type().resignCommand().orElseThrow())
                    .orThrow();
        }
        assertThat(finish(table, autoplay, now, List.of()).reason()).isEqualTo(Outcome.ABORTED);
    }

    @Property(seed = SEED, tries = 6)
    default void aGameThatOnePersonPlaysIsNotAbortedWhileTheyAreIn(@ForAll long seed) {
        Seat present = Seat.of(Math.floorMod(seed, 4));
        Table<C, E, V> table = fourPlayers(seed).open();
        assertThat(finish(table, timed(table), 0, List.of(present)).winners()).isNotEmpty();
    }

    @Property(seed = SEED, tries = 4)
    default void aGameWithABotIsPlayedToItsEnd(@ForAll long seed) {
        Table<C, E, V> table = fourPlayers(seed).open();
        Autoplay<C, E, V> autoplay = timed(table);
        if (seed % 2 == 0) {
            autoplay.seat(Seat.of(2), casual(seed, 2));
        } else {
            table.seat(Seat.of(2), casual(seed, 2));
        }
        assertThat(finish(table, autoplay, 0, List.of()).winners()).isNotEmpty();
    }
}
