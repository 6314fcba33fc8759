package dev.facedown.examples.lab.strangers;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StrangerTest {
    private static final Seat HERO = Seat.of(0);
    private static final List<SkullRules> OPTIONS = List.of(
            SkullRules.builder().maxPlayers(12).build(),
            SkullRules.english().toBuilder()
                    .maxPlayers(12)
                    .lastChance(true)
                    .winsNeeded(5)
                    .build(),
            SkullRules.builder()
                    .maxPlayers(12)
                    .blindLoss(SkullRules.BlindLoss.DRAWN)
                    .winsNeeded(1)
                    .build());

    @ParameterizedTest
    @EnumSource
    void finishesGamesWithLegalCommandsAtEveryTableSize(Stranger stranger) {
        for (SkullRules rules : OPTIONS) {
            for (int players = 3; players <= 12; players++) {
                Game game = play(stranger, players, rules, players);
                assertThat(game.end().view(HERO).winners()).hasSize(1);
            }
        }
    }

    // Not all win their share of these games: random players bid so high that a careful one seldom gets to challenge.
    @ParameterizedTest
    @EnumSource
    void succeedsInMoreOfItsChallengesThanRandomPlayersDo(Stranger stranger) {
        List<SkullEvent> events = IntStream.range(0, 200)
                .mapToObj(seed -> play(stranger, 4, SkullRules.standard(), seed))
                .flatMap(game -> game.events().stream())
                .toList();
        assertThat(successRate(events, HERO::equals)).isGreaterThan(successRate(events, not(HERO::equals)));
    }

    @Test
    void oneSeedGivesEachPlayerAGameOfItsOwnEveryTime() {
        assertThat(oneGameEach()).doesNotHaveDuplicates().isEqualTo(oneGameEach());
    }

    @ParameterizedTest
    @EnumSource
    void hasAShortLowerCaseTitle(Stranger stranger) {
        assertThat(stranger.title()).matches("[a-z]+( [a-z]+){1,2}");
    }

    private record Game(List<SkullEvent> events, SkullState end) {}

    private static double successRate(List<SkullEvent> events, Predicate<Seat> who) {
        long begun = events.stream()
                .filter(event -> event instanceof SkullEvent.ChallengeBegan began && who.test(began.challenger()))
                .count();
        long succeeded = events.stream()
                .filter(event -> event instanceof SkullEvent.ChallengeSucceeded won && who.test(won.challenger()))
                .count();
        assertThat(begun).isPositive();
        return (double) succeeded / begun;
    }

    private static List<Game> oneGameEach() {
        return Arrays.stream(Stranger.values())
                .map(stranger -> play(stranger, 4, OPTIONS.get(1), 1))
                .toList();
    }

    /** Plays a stranger against uniformly random players, and fails on any command that it should not have sent. */
    private static Game play(Stranger stranger, int players, SkullRules rules, long seed) {
        RandomSource random = RandomSource.seeded(seed);
        Bot<SkullCommand, SkullEvent, SkullView> bot = stranger.bot(random);
        List<SkullEvent> events = new ArrayList<>();
        Step.Played<SkullState, SkullEvent> step = Skull.opening(players, rules, random);
        while (true) {
            SkullState state = step.state();
            events.addAll(step.events());
            step.events().forEach(event -> bot.observe(state.redact(event, HERO)));

            Optional<SkullCommand> choice = bot.choose(state.view(HERO));
            assertThat(choice.isPresent()).isEqualTo(state.awaiting().contains(HERO));
            if (state.isOver()) {
                return new Game(events, state);
            }
            // The hero has the lowest seat, so it comes first whenever it is awaited.
            Seat seat = state.awaiting().get(0);
            List<SkullCommand> legal = state.view(seat).legalCommands();
            SkullCommand command = choice.orElseGet(() -> legal.get(random.nextInt(legal.size())));
            assertThat(legal).contains(command);
            step = state.play(seat, command, random).orThrow();
        }
    }
}
