package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import dev.facedown.testkit.internal.Playthrough;
import dev.facedown.testkit.internal.Twins;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.StatisticsReport;

/** What our own games' rules hold to beyond the test kit, and that the kit's games are varied enough to test them. */
public interface StrictRulesContract<C, E, V> extends Contract<C, E, V> {

    @Property(seed = SEED, tries = 30)
    @StatisticsReport(onFailureOnly = true)
    default void aCommandIsAcceptedExactlyWhenItIsListed(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        Set<Rejection> rejections = new HashSet<>();
        for (GameState<C, E, V> state : play(seed).states()) {
            Set<Seat> seats = new HashSet<>(state.awaiting());
            seats.add(Seat.of(random.nextInt(state.players())));
            for (Seat seat : seats) {
                V view = state.view(seat);
                for (C command : subject().commandsToTry(view, random)) {
                    Optional<Rejection> check = state.check(seat, command);
                    if (check.isEmpty() != subject().isListed(view, command)) {
                        throw new AssertionError(command + " is checked as " + check + " against the list of " + view);
                    }
                    check.ifPresentOrElse(rejections::add, () -> Tally.count("accepted"));
                }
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
    default void aSeatThatIsStillInMayResignAtAnyTime(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        Playthrough<C, E, V> game = play(seed);
        for (GameState<C, E, V> state : game.states()) {
            for (Seat seat : game.seats()) {
                if (!state.isOver() && state.isIn(seat)) {
                    var step = state.play(seat, subject().resign(), random::nextInt);
                    Tally.count(state.awaiting().contains(seat) ? "resigned in turn" : "resigned out of turn");
                    step.orThrow().state().outcome().ifPresent(end -> Tally.count("ended by resigning"));
                }
            }
        }
        Tally.requireAtLeast(1500, "resigned out of turn");
        Tally.requireAtLeast(250, "ended by resigning");
    }

    @Example
    @Tag("slow")
    default void twinGamesGoOnForLongWithDifferentSecrets() {
        int differing = LongStream.range(0, 15)
                .mapToInt(seed -> Twins.compare(subject(), play(seed)))
                .sum();
        assertThat(differing).as("versions compared while the secrets differed").isGreaterThan(100);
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

    private static void assertWorded(String english, String japanese) {
        assertThat(english).isNotBlank().doesNotContain("null", "Optional");
        assertThat(japanese).doesNotContain("null", "Optional");
        assertThat(japanese.codePoints()
                        .anyMatch(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.HIRAGANA))
                .as(japanese)
                .isTrue();
    }
}
