package dev.facedown.suites.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.suites.MemoryStore;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Bot;
import dev.facedown.table.Seat;
import dev.facedown.table.Subscription;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import net.jqwik.api.Example;

/** A bot from {@link Table#seat} is held to the same rules as one from {@link Autoplay}. */
public interface SeatedBotContract<C, E, V> extends Hosted<C, E, V> {
    private void seatBots(Table<C, E, V> table, int from) {
        for (int seat = from; seat < table.players(); seat++) {
            table.seat(Seat.of(seat), casual(1, seat));
        }
    }

    @Example
    default void aBotThatThrowsOnceIsTimedOutOnceAndTheGameEnds() {
        Table<C, E, V> table = fourPlayers(1).open();
        Bot<C, E, V> sound = casual(1, 0);
        AtomicBoolean threw = new AtomicBoolean();
        String log = ErrorOutput.of(() -> {
            table.seat(Seat.of(0), view -> {
                if (table.awaiting().equals(List.of(Seat.of(0))) && !threw.getAndSet(true)) {
                    throw new IllegalStateException("the bot's bug");
                }
                return sound.choose(view);
            });
            seatBots(table, 1);
        });
        assertThat(log).containsOnlyOnce("the bot's bug");
        assertThat(table.isOver()).isTrue();
        assertThat(table.updatesSince(Seat.of(0), -1))
                .filteredOn(Update::timedOut)
                .hasSize(1);
    }

    @Example
    default void aBotIsShownEveryEventUpToTheLast() {
        Table<C, E, V> table = fourPlayers(1).open();
        Bot<C, E, V> sound = casual(1, 0);
        List<E> shown = new ArrayList<>();
        table.seat(Seat.of(0), new Bot<>() {
            @Override
            public Optional<C> choose(V view) {
                return table.isOver() ? null : sound.choose(view);
            }

            @Override
            public void observe(E event) {
                shown.add(event);
            }
        });
        assertThat(ErrorOutput.of(() -> seatBots(table, 1))).isEmpty();
        assertThat(table.updatesSince(Seat.of(0), -1)).flatMap(Update::events).isEqualTo(shown);
    }

    @Example
    default void aFailedWriteIsTriedAgainAtOnceAndThenAtTheNextCall() {
        MemoryStore<E, V> store = new MemoryStore<>();
        Table<C, E, V> table = fourPlayers(1).store(store).open();
        table.subscribe(Viewer.spectator(), update -> {
            store.failNext(MemoryStore.Failure.BEFORE_WRITING);
            store.setDown(update.version() == 9);
        });
        assertThat(ErrorOutput.of(() -> seatBots(table, 0))).contains("version 10 could not be stored");
        assertThat(table.version()).isEqualTo(9);
        store.setDown(false);
        table.catchUp(store.linesAfter(9));
        assertThat(table.isOver()).isTrue();
        assertThat(table.updatesSince(Seat.of(0), -1)).noneMatch(Update::timedOut);
    }

    @Example
    default void aStuckBotSilencesNoListenerAndIsAskedAgainWhenItWakes() throws Exception {
        Table<C, E, V> table = fourPlayers(1).open();
        List<Long> heard = new CopyOnWriteArrayList<>();
        table.subscribe(Seat.of(1), update -> heard.add(update.version()));
        CompletableFuture<Boolean> asked = new CompletableFuture<>();
        CompletableFuture<Boolean> freed = new CompletableFuture<>();
        List<V> views = new CopyOnWriteArrayList<>();
        while (table.awaiting().contains(Seat.of(0))) {
            move(table, Seat.of(0)).orThrow();
        }
        Future<?> stuck = CompletableFuture.runAsync(() -> table.seat(Seat.of(0), view -> {
            views.add(view);
            asked.complete(true);
            freed.join();
            return Optional.empty();
        }));
        try {
            asked.get(1, TimeUnit.MINUTES);
            move(table, Seat.of(1)).orThrow();
            assertThat(heard).endsWith(table.version());
        } finally {
            freed.complete(true);
        }
        stuck.get(1, TimeUnit.MINUTES);
        assertThat(views).hasSize(2).last().isEqualTo(table.view(Seat.of(0)));
    }

    @Example
    default void aSeatHasOneBotWhoeverSeatedIt() {
        Table<C, E, V> table = fourPlayers(1).open();
        Autoplay<C, E, V> autoplay = Autoplay.of(table);
        autoplay.seat(Seat.of(0), casual(1, 0));
        Subscription seated = table.seat(Seat.of(1), casual(1, 1));
        assertThatIllegalStateException().isThrownBy(() -> table.seat(Seat.of(0), casual(1, 0)));
        assertThatIllegalStateException().isThrownBy(() -> autoplay.seat(Seat.of(1), casual(1, 1)));
        assertThat(table.updatesSince(Seat.of(0), 0)).map(Update::actor).containsOnly(Optional.of(Seat.of(1)));

        seated.close();
        autoplay.seat(Seat.of(1), casual(1, 1));
        seated.close();
        assertThatIllegalStateException().isThrownBy(() -> table.seat(Seat.of(1), casual(1, 1)));
    }

    @Example
    default void botsPlayTheSameGameWhoeverSeatedThem() {
        Table<C, E, V> paced = fourPlayers(1).open();
        Autoplay<C, E, V> autoplay = Autoplay.of(paced).botPause(Duration.ZERO);
        for (int seat = 0; seat < 4; seat++) {
            autoplay.seat(Seat.of(seat), casual(1, seat));
        }
        for (int call = 0; call < AutoplayContract.MOST_CALLS && !paced.isOver(); call++) {
            autoplay.advance(0);
        }
        // The executor holds the bots back until all are seated.
        List<Runnable> tasks = new ArrayList<>();
        Table<C, E, V> prompt = fourPlayers(1).listenerExecutor(tasks::add).open();
        seatBots(prompt, 0);
        tasks.get(0).run();
        assertThat(prompt.save()).isEqualTo(paced.save());
    }
}
