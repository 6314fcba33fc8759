package dev.facedown.table.internal.autoplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.MemoryStore;
import dev.facedown.suites.hosting.ErrorOutput;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class DriverTest {
    private static final Seat ANN = Seat.of(0);

    private final AtomicInteger asked = new AtomicInteger();
    private final MemoryStore<Event, View> store = new MemoryStore<>();
    private boolean down;

    /** At version 3, with Ann to roll. */
    private final Table<Command, Event, View> table =
            DiceGame.rolling(DiceGame.table(600).store(entry -> {
                if (down) {
                    throw new IOException("refused: " + entry.line());
                }
                store.append(entry);
            }));

    private final Autoplay<Command, Event, View> autoplay = withBots(table);

    private Autoplay<Command, Event, View> withBots(Table<Command, Event, View> table) {
        var bots = Autoplay.of(table).botPause(Duration.ZERO);
        for (int seat = 0; seat < 3; seat++) {
            bots.seat(Seat.of(seat), view -> {
                asked.incrementAndGet();
                return Optional.<Command>of(new Roll()).filter(view::allows);
            });
        }
        return bots;
    }

    @Test
    void aFailedStoreIsTriedAgainLessAndLessOftenWithTheSameAnswerAndNoSecretInTheLog() {
        down = true;
        List<Long> waits = new ArrayList<>();
        String log = ErrorOutput.of(() -> {
            long now = 0;
            while (waits.size() < 10) {
                long next = autoplay.advance(now).orElseThrow();
                assertThat(autoplay.advance(next - 1)).hasValue(next);
                waits.add(next - now);
                now = next;
            }
            down = false;
            autoplay.advance(now);
            down = true;
            waits.add(autoplay.advance(now).orElseThrow() - now);
        });

        assertThat(waits).containsExactly(50L, 100L, 200L, 400L, 800L, 1600L, 3200L, 6400L, 10_000L, 10_000L, 50L);
        assertThat(table.version()).isEqualTo(4);
        assertThat(asked).as("three bots at each of two versions").hasValue(6);
        assertThat(log.lines()).hasSize(10).allMatch(line -> line.contains("could not be stored: java.io.IOException"));
    }

    @Test
    void aLostRaceIsNotLoggedWhenTheHostCatchesUpByItself() {
        var other = DiceGame.GAME.restore(Save.of(store.save())).store(store).open();
        other.submit(ANN, new Roll()).orThrow();

        String log = ErrorOutput.of(() -> {
            assertThat(autoplay.advance(0)).hasValue(50);
            table.catchUp(store.linesAfter(3));
            autoplay.advance(1);
        });

        assertThat(log).isEmpty();
        assertThat(table.version()).isEqualTo(5);
    }

    @Test
    void whateverElseOfTheHostsFailsIsLoggedAndTriedAgain() {
        AtomicInteger calls = new AtomicInteger();
        autoplay.moveTimes(version -> {
                    if (calls.incrementAndGet() == 1) {
                        throw new AssertionError("no such time");
                    }
                    return 0;
                })
                .storedLines(version -> calls.incrementAndGet() == 2 ? List.of("rubbish") : List.of());

        String log = ErrorOutput.of(() -> {
            assertThat(autoplay.advance(0)).hasValue(50);
            assertThat(autoplay.advance(50)).hasValue(150);
            assertThat(autoplay.advance(150)).hasValue(150);
        });

        assertThat(log).containsSubsequence("will try again", "no such time", "will try again", "not a journal line");
        assertThat(table.version()).isEqualTo(4);
    }

    @Test
    void aListenerMayCallBackAndIsAskedToComeAgain() {
        List<OptionalLong> answers = new ArrayList<>();
        table.subscribe(ANN, 3, update -> answers.add(autoplay.advance(0)));

        autoplay.advance(0);

        assertThat(answers).containsExactly(OptionalLong.of(50));
        assertThat(table.version()).isEqualTo(4);
    }

    @Test
    @Timeout(120)
    void manyThreadsMayAdvanceMoveAndAskAtOnce() {
        table.subscribe(Viewer.spectator(), update -> autoplay.deadlinesAfter(update, 0));
        Callable<Void> host = () -> {
            while (autoplay.advance(0).isPresent()) {
                table.submit(ANN, new Roll());
                autoplay.bankLeft(ANN, 0);
            }
            return null;
        };
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            String log = ErrorOutput.of(() -> {
                List<Future<Void>> hosts = Collections.nCopies(4, host).stream()
                        .map(threads::submit)
                        .toList();
                assertThat(hosts).allSatisfy(each -> assertThat(each).succeedsWithin(Duration.ofMinutes(1)));
            });
            assertThat(log).isEmpty();
        } finally {
            threads.shutdownNow();
        }
        assertThat(table.updatesSince(ANN, -1)).hasSize(604).noneMatch(Update::timedOut);
        assertThat(store.save()).isEqualTo(table.save());
    }
}
