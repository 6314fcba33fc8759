package dev.facedown.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.facedown.table.GameJson;
import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import dev.facedown.testkit.internal.Playthrough;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * JUnit tests that a game's rules behave as a table expects. Implement this interface in a test class. The tests play
 * seeded games, and try commands, time-outs, resigning and aborting at every version. They cannot know whether your
 * rules are the intended ones, so test those yourself.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface RulesContract<C, E, V> extends GameUnderTest<C, E, V> {

    @Test
    default void everyAwaitedSeatCanMove() {
        Playthrough.checkEach(this, game -> {
            Random random = Playthrough.random(game.seed);
            var style = playStyle(random);
            game.checkEachState(state -> {
                assertEquals(state.awaiting().stream().sorted().toList(), state.awaiting(), "awaiting() must ascend");
                for (Seat seat : state.awaiting()) {
                    C command = style.apply(state.view(seat)).stream()
                            .filter(candidate -> state.check(seat, candidate).isEmpty())
                            .findFirst()
                            .orElseThrow(() -> new AssertionError(seat + " is awaited, but has no legal command"));
                    assertSound(state, state.play(seat, command, random::nextInt));
                }
            });
        });
    }

    @Test
    default void playAgreesWithCheckAndARejectionDrawsNothing() {
        Playthrough.checkEach(this, game -> {
            Random random = Playthrough.random(game.seed);
            game.checkEachState(state -> {
                Set<Seat> seats = new LinkedHashSet<>(state.awaiting());
                seats.add(Seat.of(random.nextInt(state.players())));
                for (Seat seat : seats) {
                    V view = state.view(seat);
                    for (C command : commandsToTry(view, random)) {
                        Optional<Rejection> check = state.check(seat, command);
                        if (check.isEmpty()) {
                            assertSound(state, state.play(seat, command, random::nextInt));
                        } else {
                            assertEquals(
                                    Step.rejected(check.get()),
                                    state.play(seat, command, noDraws()),
                                    "play() must reject what check() rejects");
                        }
                    }
                    assertEquals(view, state.view(seat), "playing must not change the earlier state");
                }
            });
        });
    }

    @Test
    default void onlyAnAwaitedSeatCanBeTimedOut() {
        Playthrough.checkEach(this, game -> {
            Random random = Playthrough.random(game.seed);
            game.checkEachState(state -> {
                for (Seat seat : game.seats()) {
                    if (state.awaiting().contains(seat)) {
                        assertSound(state, state.timeOut(seat, random::nextInt));
                    } else {
                        String code = state.isOver() ? Rejection.GAME_OVER : Rejection.NOT_AWAITED;
                        assertEquals(
                                Step.rejected(Rejection.of(code)),
                                state.timeOut(seat, noDraws()),
                                "timeOut() must reject a seat that is not awaited");
                    }
                }
            });
        });
    }

    @Test
    default void aLiveGameCanBeAbortedOrResigned() {
        Optional<C> resign = type().resignCommand();
        Playthrough.checkEach(this, game -> {
            Random random = Playthrough.random(game.seed);
            game.checkEachState(state -> {
                if (state.isOver()) {
                    assertEquals(
                            Step.rejected(Rejection.of(Rejection.GAME_OVER)),
                            state.abort(),
                            "abort() must be rejected after the end");
                } else {
                    Optional<Outcome> end = assertSound(state, state.abort()).outcome();
                    assertEquals(Optional.of(Outcome.ABORTED), end.map(Outcome::reason), "an abort's outcome");
                    assertEquals(state.players(), end.orElseThrow().placings().size(), "the number of placings");
                }
                resign.ifPresent(command -> game.seats().forEach(seat -> assertResigns(state, seat, command, random)));
            });
        });
    }

    private void assertResigns(GameState<C, E, V> state, Seat seat, C resign, Random random) {
        if (state.awaiting().contains(seat) || state.check(seat, resign).isEmpty()) {
            GameState<C, E, V> after = assertSound(state, state.play(seat, resign, random::nextInt));
            assertFalse(after.awaiting().contains(seat), "a seat that has resigned must not be awaited");
            assertTrue(after.check(seat, resign).isPresent(), "a seat must not resign twice");
            after.outcome()
                    .ifPresent(end -> assertTrue(
                            !end.winners().isEmpty() && !end.winners().contains(seat),
                            "if resigning ends the game, another seat must win"));
        }
    }

    @Test
    default void aSaveRestoresTheGameAndTheSameDrawsRepeatIt() {
        Playthrough.checkEach(this, game -> {
            Save save = Save.of(game.table.save());
            Table<C, E, V> restored = type().restore(save).open();
            for (Seat seat : game.seats()) {
                assertEquals(
                        game.table.updatesSince(seat, -1),
                        restored.updatesSince(seat, -1),
                        "a restored table must give the same updates, so the events' codec must keep every field");
            }
            assertEquals(
                    OptionalLong.empty(),
                    type().audit(save, game.luck()),
                    "the same commands and draws must give the same events, but an audit differs at this version");
        });
    }

    @Test
    default void everyUpdateCanBeSentAsJsonAndPutIntoWords() {
        GameType<C, E, V> type = type();
        GameJson<C, E, V> json = type.json();
        Playthrough.checkEach(this, game -> {
            // Each game takes one viewer and one language, which keeps long games quick.
            Random random = Playthrough.random(~game.seed);
            Viewer viewer = game.viewers().get(random.nextInt(game.viewers().size()));
            Locale language =
                    type.languages().get(random.nextInt(type.languages().size()));
            Narrator<E> narrator = type.narrator(language);
            for (Update<E, V> update : game.table.updatesSince(viewer, -1)) {
                assertEquals(update, json.readUpdate(json.writeUpdate(update)), "the codecs must keep every field");
                List<String> sentences = narrator.tell(update, viewer);
                assertFalse(sentences.stream().anyMatch(String::isBlank), "every event needs a sentence");
                assertFalse(narrator.say(type.prompt(update.view())).isBlank(), "every view needs a prompt");
                assertFalse(
                        type.board(update.view()).stream().map(narrator::say).allMatch(String::isBlank),
                        "every view needs a board");
            }
        });
    }

    @Test
    default void aSeatThatTheGameLacksIsAnIllegalArgument() {
        Playthrough<C, E, V> game = new Playthrough<>(this, 1);
        GameState<C, E, V> state = game.states().get(0);
        Seat stranger = Seat.of(state.players());
        C command = commandsToTry(state.view(state.awaiting().get(0)), Playthrough.random(1))
                .get(0);
        String must = " must throw for a seat that the game does not have";
        assertThrows(IllegalArgumentException.class, () -> state.view(stranger), "view()" + must);
        assertThrows(IllegalArgumentException.class, () -> state.check(stranger, command), "check()" + must);
        assertThrows(IllegalArgumentException.class, () -> state.play(stranger, command, noDraws()), "play()" + must);
        assertThrows(IllegalArgumentException.class, () -> state.timeOut(stranger, noDraws()), "timeOut()" + must);
        game.events().stream()
                .flatMap(List::stream)
                .forEach(event -> assertThrows(
                        IllegalArgumentException.class, () -> state.redact(event, stranger), "redact()" + must));
    }

    private GameState<C, E, V> assertSound(GameState<C, E, V> before, Step<? extends GameState<C, E, V>, E> step) {
        GameState<C, E, V> after = step.orThrow().state();
        GameState<C, E, V> applied = Playthrough.applied(before, step.orThrow().events());
        assertEquals(after, applied, "applying a move's events must give a state that equals the move's own");
        assertEquals(after.hashCode(), applied.hashCode(), "equal states must have the same hash code");
        assertNotEquals(before, after, "a move must change the state");
        assertEquals(after.isOver(), after.awaiting().isEmpty(), "nobody is awaited exactly when the game is over");
        return after;
    }

    private static RandomSource noDraws() {
        return bound -> {
            throw new AssertionError("a rejected move must not draw");
        };
    }
}
