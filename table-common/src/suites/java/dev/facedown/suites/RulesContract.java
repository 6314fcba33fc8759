package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** What holds of any game's rules, at every step. */
public interface RulesContract<C, E, V> extends Contract<C, E, V> {
    RandomSource NO_DRAWS = bound -> {
        throw new AssertionError("a rejected command drew");
    };

    @Property(seed = SEED, tries = 150)
    default void aLiveGameAlwaysHasSomeoneWhoCanMoveAndApplyingTheEventsGivesTheState(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        Subject.Policy<C, V> policy = subject().policy(random);
        for (GameState<C, E, V> state : play(seed).states()) {
            assertThat(state.awaiting().isEmpty()).isEqualTo(state.isOver());
            assertThat(state.awaiting()).isSorted();
            for (Seat seat : state.awaiting()) {
                C command = policy.choose(state.view(seat), random).orElseThrow();
                assertSound(state, state.play(seat, command, random::nextInt));
            }
        }
    }

    @Property(seed = SEED, tries = 30)
    @StatisticsReport(onFailureOnly = true)
    default void aCommandIsAcceptedExactlyWhenItIsListedAndARejectionDrawsNothing(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        Set<Rejection> rejections = new HashSet<>();
        for (GameState<C, E, V> state : play(seed).states()) {
            Set<Seat> seats = new HashSet<>(state.awaiting());
            seats.add(Seat.of(random.nextInt(state.players())));
            for (Seat seat : seats) {
                V view = state.view(seat);
                for (C command : subject().probes(view, random)) {
                    Optional<Rejection> check = state.check(seat, command);
                    if (check.isEmpty() != subject().isListed(view, command)) {
                        throw new AssertionError(command + " is checked as " + check + " against the list of " + view);
                    }
                    if (check.isEmpty()) {
                        state.play(seat, command, random::nextInt).orThrow();
                        Tally.count("accepted");
                    } else {
                        assertThat(state.play(seat, command, NO_DRAWS)).isEqualTo(Step.rejected(check.get()));
                        rejections.add(check.get());
                    }
                }
                assertThat(state.view(seat)).isEqualTo(view);
            }
        }
        for (Rejection rejection : rejections) {
            assertWorded(
                    subject().narrator(Locale.ENGLISH).explain(rejection),
                    subject().narrator(Locale.JAPANESE).explain(rejection));
            assertThat(subject().narrator(Locale.ENGLISH).explain(rejection)).doesNotContain("(" + rejection.code());
            Tally.count("rejection worded");
        }
        Tally.requireAtLeast(750, "accepted");
        Tally.requireAtLeast(30, "rejection worded");
    }

    @Property(seed = SEED, tries = 60)
    @StatisticsReport(onFailureOnly = true)
    default void resigningTimingOutAndAbortingWorkAtEveryStep(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        Playthrough<C, E, V> game = play(seed);
        for (GameState<C, E, V> state : game.states()) {
            for (Seat seat : game.seats()) {
                if (state.awaiting().contains(seat)) {
                    assertSound(state, state.timeOut(seat, random::nextInt));
                } else {
                    String code = state.isOver() ? Rejection.GAME_OVER : Rejection.NOT_AWAITED;
                    assertThat(state.timeOut(seat, NO_DRAWS)).isEqualTo(Step.rejected(Rejection.of(code)));
                }
                if (state.awaiting().contains(seat)
                        || state.check(seat, subject().resign()).isEmpty()) {
                    GameState<C, E, V> after =
                            assertSound(state, state.play(seat, subject().resign(), random::nextInt));
                    assertThat(after.awaiting()).doesNotContain(seat);
                    assertThat(after.check(seat, subject().resign())).isPresent();
                    Tally.count(state.awaiting().contains(seat) ? "resigned in turn" : "resigned out of turn");
                    after.outcome().ifPresent(end -> {
                        assertThat(end.winners()).isNotEmpty().doesNotContain(seat);
                        Tally.count("ended by resigning");
                    });
                }
            }
            if (state.isOver()) {
                assertThat(state.abort()).isEqualTo(Step.rejected(Rejection.of(Rejection.GAME_OVER)));
            } else {
                Outcome outcome = assertSound(state, state.abort()).outcome().orElseThrow();
                assertThat(outcome.reason()).isEqualTo(Outcome.ABORTED);
                assertThat(outcome.placings()).hasSize(state.players());
            }
        }
        Tally.requireAtLeast(1500, "resigned out of turn");
        Tally.requireAtLeast(250, "ended by resigning");
    }

    @Example
    default void everyKindOfCommandAndEventOccursAndEachEventHasItsSentences() {
        Set<Class<?>> unseen = new HashSet<>(List.of(subject().eventFamily().getPermittedSubclasses()));
        unseen.addAll(List.of(subject().commandFamily().getPermittedSubclasses()));
        for (long seed = 0; seed < 20 || (!unseen.isEmpty() && seed < 500); seed++) {
            Playthrough<C, E, V> game = play(seed);
            game.turns.stream()
                    .filter(turn -> turn.command() != null)
                    .forEach(t -> unseen.remove(t.command().getClass()));
            for (E event : game.events().stream().flatMap(List::stream).toList()) {
                if (unseen.remove(event.getClass()) || seed < 20) {
                    for (Viewer viewer : game.viewers()) {
                        assertWorded(
                                subject().narrator(Locale.ENGLISH).tell(event, viewer),
                                subject().narrator(Locale.JAPANESE).tell(event, viewer));
                    }
                }
            }
        }
        assertThat(unseen).isEmpty();
    }

    @Example
    default void aSeatThatTheGameLacksIsTheCallersMistake() {
        GameState<C, E, V> state = play(1).states().get(0);
        Seat stranger = Seat.of(state.players());
        assertThatIllegalArgumentException().isThrownBy(() -> state.view(stranger));
        assertThatIllegalArgumentException().isThrownBy(() -> state.timeOut(stranger, NO_DRAWS));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> state.play(stranger, subject().resign(), NO_DRAWS));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> state.check(stranger, subject().resign()));
        for (List<E> events : play(1).events()) {
            events.forEach(
                    event -> assertThatIllegalArgumentException().isThrownBy(() -> state.redact(event, stranger)));
        }
    }

    @Example
    default void aDrawThatIsOutOfRangeIsBlamedOnTheRandomSource() {
        int draws = 0;
        for (GameState<C, E, V> state : play(1).states()) {
            for (Seat seat : state.awaiting()) {
                List<Integer> bounds = new ArrayList<>();
                state.timeOut(seat, bound -> {
                    bounds.add(bound);
                    return 0;
                });
                if (!bounds.isEmpty()) {
                    draws++;
                    for (int draw : List.of(-1, bounds.get(0), Integer.MAX_VALUE)) {
                        assertThatIllegalStateException()
                                .isThrownBy(() -> state.timeOut(seat, bound -> draw))
                                .withMessage(
                                        "the random source gave a number that is not from 0 to " + (bounds.get(0) - 1));
                    }
                }
            }
        }
        assertThat(draws).as("time-outs that drew").isPositive();
    }

    private GameState<C, E, V> assertSound(GameState<C, E, V> before, Step<? extends GameState<C, E, V>, E> step) {
        GameState<C, E, V> after = step.orThrow().state();
        GameState<C, E, V> applied = before;
        for (E event : step.orThrow().events()) {
            applied = applied.apply(event);
        }
        assertThat(applied).isEqualTo(after).hasSameHashCodeAs(after).isNotEqualTo(before);
        assertThat(after.awaiting().isEmpty()).isEqualTo(after.isOver());
        return after;
    }

    private static void assertWorded(String english, String japanese) {
        assertThat(english).isNotBlank().doesNotContain("null", "Optional");
        assertThat(japanese).doesNotContain("null", "Optional");
        assertThat(japanese.codePoints()
                        .anyMatch(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.HIRAGANA))
                .as(japanese)
                .isTrue();
    }
}
