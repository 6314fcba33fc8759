package dev.facedown.skull.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.RecordedGame;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

class StrongBotTest {
    private static final SkullCommand FLOWER = new Place(Disc.FLOWER);
    private static final SkullCommand SKULL = new Place(Disc.SKULL);
    private static final SkullCommand PASS = new Pass();

    @Property(tries = 60, seed = "1")
    @StatisticsReport(onFailureOnly = true)
    void playsLegallyWhenAwaitedAndOnlyThenWithOrWithoutAMemory(@ForAll long seed) {
        RandomSource random = RandomSource.seeded(seed);
        RecordedGame.anyGame(seed, game -> {
            Seat seat = Seat.of(random.nextInt(game.state.players()));
            SkullView view = game.state.view(seat);
            var bot = SkullBots.strong(random);
            game.seenBy(seat).stream()
                    .skip(random.nextInt(2) == 0 ? 0 : random.nextInt(game.events.size() + 1))
                    .filter(event -> seed % 2 == 0 || random.nextInt(4) > 0)
                    .forEach(bot::observe);
            Statistics.collect(view.awaiting().contains(seat));
            if (view.awaiting().contains(seat)) {
                assertThat(bot.choose(view).orElseThrow()).isIn(view.legalCommands());
            } else {
                assertThat(bot.choose(view)).isEmpty();
            }
            assertThat(bot.choose(game.state.view(Viewer.spectator()))).isEmpty();
        });
        Statistics.coverage(awaited -> {
            awaited.check(true).count(count -> count > 100);
            awaited.check(false).count(count -> count > 100);
        });
    }

    @Property(tries = 10, seed = "2")
    void oneBotCanPlayOneGameAfterAnother(@ForAll long seed) {
        var bot = SkullBots.strong(RandomSource.seeded(seed));
        for (int games = 0; games < 3; games++) {
            // In the second game it is shown nothing.
            int[] shown = {games == 1 ? Integer.MAX_VALUE : 0};
            RecordedGame.anyGame(seed + games, game -> {
                game.seenBy(Seat.of(0)).stream().skip(shown[0]).forEach(bot::observe);
                shown[0] = Math.max(shown[0], game.events.size());
                assertThat(bot.choose(game.view(0)).stream())
                        .isSubsetOf(game.view(0).legalCommands());
            });
        }
    }

    @Test
    void opensWithAFlowerOrASkullUnpredictably() {
        RecordedGame game = new RecordedGame();
        List<Double> skulls =
                List.of(share(game, SKULL), share(game.play(FLOWER), SKULL), share(game.play(FLOWER), SKULL));

        assertThat(skulls.stream().mapToDouble(share -> share).sum() / 3).isBetween(0.2, 0.8);
        // The average alone would hide a seat that always opens alike.
        assertThat(skulls).allSatisfy(share -> assertThat(share).isBetween(0.1, 0.9));
    }

    @Test
    void whoWasQuickestToOpenChangesNothing() {
        RecordedGame late = new RecordedGame().play(Seat.of(2), FLOWER, RandomSource.scripted());
        assertThat(choices(late)).isEqualTo(choices(new RecordedGame()));
    }

    @Test
    void doesNotMakeTheTopBidOverItsOwnSkull() {
        assertThat(share(new RecordedGame().play(FLOWER, SKULL, FLOWER, new Bid(2)), PASS))
                .isGreaterThan(0.98);
    }

    @Test
    void flipsTheStackOfAPlayerWhoIsKnownToHaveNoSkull() {
        RecordedGame game =
                new RecordedGame().play(FLOWER, SKULL, FLOWER, new Bid(3), new Flip(Seat.of(1)), new PickBlind(3));
        game.play(Collections.nCopies(9, FLOWER).toArray(SkullCommand[]::new)).play(new Bid(3), PASS, PASS);
        game.play(FLOWER, FLOWER, FLOWER, new Bid(1), new Bid(2), PASS, PASS);
        assertThat(share(game, new Flip(Seat.of(0)))).isGreaterThan(0.9);
    }

    /** Returns what a bot in the first awaited seat chooses, 500 times over. */
    private static List<SkullCommand> choices(RecordedGame game) {
        Seat seat = game.state.awaiting().get(0);
        var bot = SkullBots.strong(RandomSource.seeded(1));
        game.seenBy(seat).forEach(bot::observe);
        return Stream.generate(() -> bot.choose(game.state.view(seat)).orElseThrow())
                .limit(500)
                .toList();
    }

    private static double share(RecordedGame game, SkullCommand command) {
        return Collections.frequency(choices(game), command) / 500.0;
    }
}
