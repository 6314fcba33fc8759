package dev.facedown.table.internal.autoplay;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.dice.Dice;
import dev.facedown.dice.Dice.Claim;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Hide;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.hosting.ErrorOutput;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Bot;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class BotSeatsTest {
    private static final Seat ANN = Seat.of(0);
    private static final Seat BOB = Seat.of(1);
    private static final Seat CHO = Seat.of(2);
    private static final Bot<Command, Event, View> ROLLER =
            view -> Optional.<Command>of(new Roll()).filter(view::allows);
    private static final Bot<Command, Event, View> CLAIMER =
            view -> view.allows(new Claim()) ? Optional.of(new Claim()) : ROLLER.choose(view);

    /** At version 3, with Ann to roll. A draw between two claims goes to the higher seat. */
    private final Table<Command, Event, View> table =
            DiceGame.rolling(DiceGame.table(100).random(bound -> bound == 2 ? 1 : 0));

    private final Autoplay<Command, Event, View> autoplay = Autoplay.of(table);

    private Update<Event, View> latest() {
        return table.updateAt(Viewer.spectator(), table.version());
    }

    private String logOfOneMove() {
        return ErrorOutput.of(() -> autoplay.botPause(Duration.ZERO).advance(0));
    }

    @Test
    void aBotWaitsItsPauseAfterAnyonesMoveSoAPersonCanCutIn() {
        autoplay.seat(ANN, ROLLER);
        assertThat(autoplay.advance(0)).hasValue(1000);
        table.submit(CHO, new Claim()).orThrow();
        table.submit(CHO, new Roll()).orThrow();

        assertThat(autoplay.advance(999)).hasValue(1999);
        assertThat(table.version()).isEqualTo(5);
        autoplay.advance(1999);
        assertThat(latest().actor()).hasValue(ANN);
    }

    @Test
    void thePauseIsTheSameWhetherOrNotABotMeansToInterrupt() {
        var other = Autoplay.of(DiceGame.restore(table.save()));
        other.seat(BOB, CLAIMER);
        autoplay.seat(BOB, ROLLER);

        assertThat(autoplay.advance(0)).isEqualTo(other.advance(0)).hasValue(1000);
        assertThat(autoplay.advance(1000))
                .as("only a person is left to wait for")
                .isEmpty();
        assertThat(other.advance(1000)).as("Bob claimed, and is to roll").hasValue(2000);
    }

    @Test
    void interruptionsGoBeforeTheAwaitedBotAndAreSettledByADraw() {
        autoplay.seat(ANN, ROLLER);
        autoplay.seat(BOB, CLAIMER);
        autoplay.seat(CHO, CLAIMER);

        assertThat(logOfOneMove()).isEmpty();
        assertThat(table.version()).isEqualTo(4);
        assertThat(latest().actor()).hasValue(CHO);
    }

    @Test
    void aBotTakesASeatInMidGameKnowingItsPastAndHandsItBack() {
        List<Event> shown = new ArrayList<>();
        autoplay.decisionTime(ofSeconds(30)).advance(0);
        autoplay.seat(ANN, new Bot<>() {
            @Override
            public Optional<Command> choose(View view) {
                return ROLLER.choose(view);
            }

            @Override
            public void observe(Event event) {
                shown.add(event);
            }
        });
        assertThatIllegalStateException()
                .isThrownBy(() -> autoplay.seat(ANN, ROLLER))
                .withMessageContaining("release");
        assertThat(autoplay.deadlines(0)).isEmpty();
        autoplay.advance(40_000);
        assertThat(latest().timedOut()).isFalse();
        List.of(BOB, CHO).forEach(seat -> table.submit(seat, new Roll()).orThrow());
        autoplay.advance(41_000);
        autoplay.advance(42_000);
        assertThat(table.updatesSince(ANN, -1).subList(0, 7))
                .flatMap(Update::events)
                .isEqualTo(shown);

        List.of(BOB, CHO).forEach(seat -> table.submit(seat, new Roll()).orThrow());
        autoplay.advance(43_000);
        autoplay.release(ANN);
        assertThat(autoplay.advance(50_000)).hasValue(73_000);
        assertThat(table.awaiting()).containsExactly(ANN);
    }

    @Test
    void aBotThatIsReleasedWhileItThinksDoesNotMove() {
        autoplay.seat(ANN, view -> {
            autoplay.release(ANN);
            return ROLLER.choose(view);
        });
        assertThat(logOfOneMove()).isEmpty();
        assertThat(table.version()).isEqualTo(3);
    }

    @Test
    void anIllegalAnswerIsLoggedWithoutItsSecretAndTheSeatIsTimedOut() {
        autoplay.seat(ANN, view -> Optional.of(new Hide("top secret")));
        assertThat(logOfOneMove())
                .contains("The bot for seat 0 failed at version 3: its command was rejected as notAwaited")
                .doesNotContain("top secret");
        assertThat(latest().timedOut()).isTrue();
    }

    @Test
    void aBotThatCannotObserveIsLoggedOnceAndTimedOut() {
        autoplay.seat(ANN, new Bot<>() {
            @Override
            public Optional<Command> choose(View view) {
                return ROLLER.choose(view);
            }

            @Override
            public void observe(Event event) {
                throw new AssertionError("the bot's bug");
            }
        });
        assertThat(logOfOneMove()).containsOnlyOnce("the bot's bug");
        assertThat(latest().timedOut()).isTrue();
    }

    @Test
    void anIllegalInterruptionIsLoggedAndHoldsNobodyUp() {
        autoplay.seat(BOB, view -> Optional.of(new Roll()));
        assertThat(logOfOneMove()).contains("The bot for seat 1 failed at version 3");
        assertThat(autoplay.advance(0)).isEmpty();

        autoplay.release(BOB);
        autoplay.seat(BOB, view -> Optional.of(new Roll()));
        autoplay.seat(CHO, CLAIMER);
        assertThat(logOfOneMove()).containsOnlyOnce("The bot for seat 1 failed at version 3");
        assertThat(latest().actor()).hasValue(CHO);
    }

    @Test
    void aBotThatAPersonBeatsToTheMoveIsNeitherBlamedNorTimedOut() {
        autoplay.seat(ANN, view -> {
            table.submit(CHO, new Claim()).orThrow();
            return ROLLER.choose(view);
        });
        assertThat(logOfOneMove()).isEmpty();
        assertThat(table.version()).isEqualTo(4);
    }

    @Test
    void anAwaitedBotWaitsASecondForOneThatIsWeighingAnInterruptionOnAnotherThread() throws Exception {
        CompletableFuture<Boolean> asked = new CompletableFuture<>();
        CompletableFuture<Boolean> freed = new CompletableFuture<>();
        autoplay.seat(ANN, ROLLER);
        autoplay.seat(CHO, view -> {
            asked.complete(true);
            freed.join();
            return Optional.empty();
        });
        autoplay.advance(0);
        Future<OptionalLong> stuck = CompletableFuture.supplyAsync(() -> autoplay.advance(1000));
        try {
            asked.get(1, TimeUnit.MINUTES);
            assertThat(autoplay.advance(1999)).hasValue(2049);
            assertThat(table.version()).isEqualTo(3);
            autoplay.advance(2000);
            assertThat(latest().actor()).hasValue(ANN);
        } finally {
            freed.complete(true);
        }
        stuck.get(1, TimeUnit.MINUTES);
    }

    @Test
    void aBotKeepsAGameFromBeingAbortedThoughItHasLeft() {
        table.submit(CHO, new Dice.Resign()).orThrow();
        autoplay.decisionTime(ofSeconds(1)).seat(CHO, ROLLER);
        for (int second = 0; second < 200; second++) {
            autoplay.advance(second * 1000L);
        }
        assertThat(table.outcome().orElseThrow().reason()).isEqualTo("rolledOut");
    }
}
