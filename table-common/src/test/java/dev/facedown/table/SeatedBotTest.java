package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.dice.Dice.Claim;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Hide;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.MemoryStore;
import dev.facedown.suites.hosting.ErrorOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SeatedBotTest {
    private static final Bot<Command, Event, View> ROLLER =
            view -> Optional.<Command>of(new Roll()).filter(view::allows);

    /** At version 3. */
    private final Table<Command, Event, View> table = DiceGame.rolling(DiceGame.table(20));

    private final List<Long> heard = new ArrayList<>();

    private void roll() {
        table.submit(table.awaiting().get(0), new Roll()).orThrow();
    }

    @Test
    void aSeatedBotIsShownItsSeatsWholeGameAndAnswersOnlyTheLatestView() {
        List<Event> shown = new ArrayList<>();
        Subscription seated = table.seat(Seat.of(0), new Bot<>() {
            @Override
            public Optional<Command> choose(View view) {
                heard.add(table.version());
                return Optional.<Command>of(new Roll()).filter(view::allows);
            }

            @Override
            public void observe(Event event) {
                shown.add(event);
            }
        });
        assertThat(heard).containsExactly(3L, 4L);
        assertThat(table.updatesSince(Seat.of(0), -1)).flatMap(Update::events).isEqualTo(shown);
        seated.close();
        roll();
        roll();
        assertThat(table.awaiting()).containsExactly(Seat.of(0));
    }

    @Test
    void aSeatTakesOneBotAtATime() {
        table.subscribe(Seat.of(1), update -> {});
        Subscription first = table.seat(Seat.of(1), ROLLER);
        assertThatIllegalStateException()
                .isThrownBy(() -> table.seat(Seat.of(1), ROLLER))
                .withMessageStartingWith("seat 1 already has a bot");

        first.close();
        table.seat(Seat.of(1), ROLLER);
        roll();
        assertThat(table.version()).isEqualTo(5);
    }

    @Test
    void aMissingMoveIsLoggedOnlyWhenTheSeatIsAwaited() {
        assertThat(ErrorOutput.of(() -> table.seat(Seat.of(1), view -> Optional.empty())))
                .isEmpty();
        assertThat(ErrorOutput.of(this::roll)).contains("The bot for seat 1 failed at version 4: it is awaited");
    }

    @Test
    void anIllegalMoveIsLoggedButOneThatWasOvertakenIsNot() {
        assertThat(ErrorOutput.of(() -> table.seat(Seat.of(1), view -> Optional.of(new Hide("top secret")))
                        .close()))
                .contains("The bot for seat 1 failed at version 3: its command was rejected as notAwaited")
                .doesNotContain("top secret");

        Bot<Command, Event, View> overtaken = view -> {
            table.submit(Seat.of(2), new Claim());
            return ROLLER.choose(view);
        };
        assertThat(ErrorOutput.of(() -> table.seat(Seat.of(0), overtaken))).isEmpty();
        assertThat(table.version()).isEqualTo(4);
    }

    @Test
    void aFailedStoreIsLoggedWithoutTheLineThatItsCauseQuotes() {
        var failing = DiceGame.table(9)
                .store(entry -> {
                    if (entry.version() > 0) {
                        throw new IOException(entry.line());
                    }
                })
                .open();
        assertThat(ErrorOutput.of(() -> failing.seat(Seat.of(0), view -> Optional.of(new Hide("top secret")))))
                .contains("version 1 could not be stored")
                .doesNotContain("top secret");
    }

    @Test
    void aSeatThatIsNotThereIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.seat(Seat.of(3), ROLLER))
                .withMessage("a table of 3 has no seat 3");
    }

    @Test
    void aStoreThatStaysDownIsTriedThreeTimesAndLoggedOnce() {
        MemoryStore<Event, View> store = new MemoryStore<>();
        var stored = DiceGame.rolling(DiceGame.table(9).store(entry -> {
            heard.add(entry.version());
            store.append(entry);
        }));
        store.setDown(true);
        assertThat(ErrorOutput.of(() -> stored.seat(Seat.of(0), ROLLER)))
                .containsOnlyOnce("A bot could not move at Table[dice");
        assertThat(heard).containsExactly(0L, 1L, 2L, 3L, 4L, 4L, 4L);
    }
}
