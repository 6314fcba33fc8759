package dev.facedown.skull.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullSubject;
import dev.facedown.skull.SkullView;
import dev.facedown.suites.Script;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.testkit.internal.Playthrough;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

class CasualBotTest {

    private static SkullView after(String steps, int seat) {
        return new Script<>(new SkullSubject(), 4, "{}").play(steps).view(seat);
    }

    private static List<SkullCommand> choices(SkullView view) {
        return IntStream.range(0, 100)
                .mapToObj(seed ->
                        SkullBots.casual(RandomSource.seeded(seed)).choose(view).orElseThrow())
                .toList();
    }

    @Property(seed = "2026", tries = 60)
    @StatisticsReport(onFailureOnly = true)
    void bothBotsHaveALegalCommandExactlyWhenAwaited(@ForAll long seed) {
        var game = new Playthrough<>(new SkullSubject(), seed);
        Seat seat = Seat.of(0);
        for (var bot :
                List.of(SkullBots.casual(RandomSource.seeded(seed)), SkullBots.random(RandomSource.seeded(seed)))) {
            for (var update : game.table.updatesSince(seat, -1)) {
                update.events().forEach(bot::observe);
                boolean awaited = update.awaitedSince().containsKey(seat);
                Statistics.collect(awaited);
                if (awaited) {
                    assertThat(bot.choose(update.view()).orElseThrow())
                            .isIn(update.view().legalCommands());
                } else {
                    assertThat(bot.choose(update.view())).isEmpty();
                }
            }
        }
        Statistics.coverage(awaited -> {
            awaited.check(true).count(count -> count > 100);
            awaited.check(false).count(count -> count > 100);
        });
    }

    @Test
    void itFlipsTheStackOfARivalBidderBeforeThoseOfPassers() {
        SkullView view = after("""
                0 place flower; 1 place flower; 2 place flower; 3 place flower; 0 bid 1; 1 pass; 2 bid 2; 3 pass; 0 bid 3; 2 pass""", 0);
        assertThat(choices(view)).containsOnly(new SkullCommand.Flip(Seat.of(2)));
    }

    @Test
    void overItsOwnSkullItSometimesBaitsWithOneBelowEverything() {
        SkullView view = after("0 place skull; 1 place flower; 2 place flower; 3 place flower", 0);
        assertThat(choices(view))
                .contains(new SkullCommand.Bid(1), new SkullCommand.Bid(3))
                .doesNotContain(new SkullCommand.Bid(4));
    }

    @Test
    void itWinsWellOverAnEvenShareAgainstThreeRandomPlayers() {
        assertThat(IntStream.range(0, 300).filter(seed -> winner(seed) == 0).count())
                .isGreaterThan(95);
    }

    private static int winner(int seed) {
        RandomSource random = RandomSource.seeded(seed);
        Bot<SkullCommand, SkullEvent, SkullView> casual = SkullBots.casual(random);
        SkullState state = Skull.start(4, SkullRules.standard(), random);
        while (!state.isOver()) {
            Seat seat = state.awaiting().get(0);
            SkullCommand command = (seat.index() == 0 ? casual : SkullBots.random(random))
                    .choose(state.view(seat))
                    .orElseThrow();
            var step = state.play(seat, command, random).orThrow();
            step.events().forEach(event -> casual.observe(step.state().redact(event, Seat.of(0))));
            state = step.state();
        }
        return state.outcome().orElseThrow().winners().get(0).index();
    }
}
