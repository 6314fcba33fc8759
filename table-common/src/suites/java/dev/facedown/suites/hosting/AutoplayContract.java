package dev.facedown.suites.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.MemoryStore;
import dev.facedown.suites.MemoryStore.Failure;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Store;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

/** A game never stalls, whatever fails, and each move happens once. */
public interface AutoplayContract<C, E, V> extends Hosted<C, E, V> {
    /** Far more calls than any of these games needs, so that a stall fails the test and does not hang it. */
    int MOST_CALLS = 100_000;

    /** Servers with one store and one clock. Seat 0 is a person who never moves once the slow decisions are made. */
    final class Servers<C, E, V> {
        final MemoryStore<E, V> store = new MemoryStore<>();
        final List<Long> madeAt = new ArrayList<>();
        final List<Table<C, E, V>> tables = new ArrayList<>();
        final List<Autoplay<C, E, V>> autoplays = new ArrayList<>();
        final Random random;
        long now;

        Servers(Hosted<C, E, V> game, long seed, int count, IntFunction<Failure> faultOfAttempt) {
            random = new Random(seed);
            int[] attempts = {0};
            Store<E, V> timed = entry -> {
                store.failNext(entry.version() == 0 ? Failure.NONE : faultOfAttempt.apply(attempts[0]++));
                try {
                    store.append(entry);
                } finally {
                    if (madeAt.size() < store.lines().size()) {
                        madeAt.add(now);
                    }
                }
            };
            game.fourPlayers(seed).store(timed).open();
            for (int i = 0; i < count; i++) {
                Table<C, E, V> table = game.type()
                        .restore(store.save())
                        .random(RandomSource.seeded(seed))
                        .store(timed)
                        .open();
                Autoplay<C, E, V> autoplay = Autoplay.of(table)
                        .decisionTime(Duration.ofSeconds(30))
                        .bank(Duration.ofMinutes(1))
                        .moveTimes(version -> madeAt.get((int) version))
                        .storedLines(store::linesAfter);
                for (int seat = 0; seat < 4; seat++) {
                    autoplay.seat(Seat.of(seat), game.casual(seed, seat));
                }
                tables.add(table);
                autoplays.add(autoplay);
            }
        }

        /** Calls each server exactly when it asked to be, and never tells it of another's move. */
        void playToTheEnd() {
            List<Long> due = new ArrayList<>(Collections.nCopies(tables.size(), 0L));
            for (int call = 0; call < MOST_CALLS && Collections.min(due) != Long.MAX_VALUE; call++) {
                now = Collections.min(due);
                int server = random.nextBoolean() ? due.indexOf(now) : due.lastIndexOf(now);
                Table<C, E, V> table = tables.get(server);
                if (!table.updateAt(Viewer.spectator(), table.version()).awaitsSlowDecision()) {
                    autoplays.get(server).release(Seat.of(0));
                }
                int stored = madeAt.size();
                OptionalLong next = autoplays.get(server).advance(now);
                assertThat(madeAt.size()).isLessThanOrEqualTo(stored + 1);
                assertThat(next.isEmpty()).isEqualTo(table.isOver());
                due.set(server, next.orElse(Long.MAX_VALUE));
            }
            assertThat(tables).allMatch(Table::isOver).map(Table::save).containsOnly(store.save());
        }

        List<Update<E, V>> updates() {
            return tables.get(0).updatesSince(Viewer.spectator(), -1);
        }
    }

    @Property(seed = SEED, tries = 3)
    @Tag("slow")
    default void aStoreThatFailsTwiceAtEveryStepChangesNothingButTheTimes(@ForAll long seed) {
        var sound = new Servers<>(this, seed, 1, attempt -> Failure.NONE);
        var faulty = new Servers<>(
                this, seed, 1, attempt -> attempt % 2 == 0 ? Failure.BEFORE_WRITING : Failure.AFTER_WRITING);

        assertThat(ErrorOutput.of(sound::playToTheEnd)).isEmpty();
        String log = ErrorOutput.of(faulty::playToTheEnd);

        assertThat(faulty.store.save()).isEqualTo(sound.store.save());
        assertThat(sound.updates()).anyMatch(Update::timedOut);
        assertThat(log.lines()).hasSize(sound.madeAt.size() - 1).allMatch(line -> line.contains("could not be stored"));
    }

    @Property(seed = SEED, tries = 3)
    @Tag("slow")
    default void twoServersRaceForEveryMoveAndLogNothing(@ForAll long seed) {
        var servers = new Servers<>(this, seed, 2, attempt -> Failure.NONE);

        assertThat(ErrorOutput.of(servers::playToTheEnd)).isEmpty();

        for (Update<E, V> update : servers.updates().subList(0, servers.madeAt.size() - 1)) {
            var deadlines = servers.autoplays.get(0).deadlinesAfter(update, servers.now);
            assertThat(servers.autoplays.get(1).deadlinesAfter(update, 0)).isEqualTo(deadlines);
            int next = (int) update.version() + 1;
            long earliest =
                    servers.tables.get(0).updateAt(Viewer.spectator(), next).timedOut()
                            ? deadlines.get(Seat.of(0))
                            : servers.madeAt.get(next - 1) + 1000;
            assertThat(servers.madeAt.get(next)).isBetween(earliest, earliest + 100);
        }
    }

    @Property(seed = SEED, tries = 3)
    @Tag("slow")
    default void twoServersFinishTheGameThoughTheirStoreFailsAtRandom(@ForAll long seed) {
        Random faults = new Random(seed);
        var servers = new Servers<>(
                this, seed, 2, attempt -> List.of(Failure.values()).get(faults.nextInt(3)));

        assertThat(ErrorOutput.of(servers::playToTheEnd))
                .contains("could not be stored")
                .doesNotContain("\tat ");
    }

    @Property(seed = SEED, tries = 3)
    default void aBotThatFailsInEveryWayIsLoggedAndTimedOutEachTime(@ForAll long seed) {
        Table<C, E, V> table = fourPlayers(seed).open();
        Autoplay<C, E, V> autoplay = Autoplay.of(table);
        Bot<C, E, V> sound = casual(seed, 0);
        List<Long> failedAt = new ArrayList<>();
        autoplay.seat(Seat.of(0), view -> {
            Update<E, V> now = table.updateAt(Seat.of(0), table.version());
            if (now.awaitsSlowDecision() || !now.awaitedSince().containsKey(Seat.of(0))) {
                return sound.choose(view);
            }
            failedAt.add(now.version());
            return switch (failedAt.size() % 4) {
                case 0 -> throw new IllegalStateException("the bot's bug");
                case 1 -> throw new StackOverflowError();
                case 2 -> null;
                default -> Optional.empty();
            };
        });
        for (int seat = 1; seat < 4; seat++) {
            autoplay.seat(Seat.of(seat), casual(seed, seat));
        }

        String log = ErrorOutput.of(() -> {
            OptionalLong next = OptionalLong.of(0);
            for (int call = 0; call < MOST_CALLS && next.isPresent(); call++) {
                next = autoplay.advance(next.getAsLong());
            }
        });

        assertThat(table.isOver()).isTrue();
        assertThat(failedAt).hasSizeGreaterThanOrEqualTo(4).allSatisfy(version -> {
            assertThat(log).containsPattern("The bot for seat 0 failed at version " + version + "\\b");
            assertThat(table.updateAt(Seat.of(0), version + 1).timedOut()).isTrue();
        });
    }
}
