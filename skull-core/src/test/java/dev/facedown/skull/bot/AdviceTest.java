package dev.facedown.skull.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.RecordedGame;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AdviceTest {
    private static final SkullCommand FLOWER = new Place(Disc.FLOWER);
    private static final SkullCommand SKULL = new Place(Disc.SKULL);

    private static Map<SkullCommand, Double> advice(RecordedGame game, Viewer viewer) {
        return SkullBots.advice(game.state.view(viewer), game.seenBy(viewer));
    }

    @Property(tries = 40, seed = "1")
    void givesEachLegalCommandAChanceInOrderAndIgnoresOthersFaces(@ForAll long seed) {
        RandomSource random = RandomSource.seeded(seed);
        RecordedGame.anyGame(seed, game -> {
            if (random.nextInt(6) == 0 || game.state.isOver()) {
                Seat seat =
                        game.state.isOver() ? Seat.of(0) : game.state.awaiting().get(0);
                SkullView view = game.state.view(seat);
                Map<SkullCommand, Double> advice = advice(game, seat);
                assertThat(advice.keySet()).containsExactlyElementsOf(view.legalCommands());
                assertThat(advice.values().stream().reduce(0.0, Double::sum))
                        .isCloseTo(view.isOver() ? 0 : 1, within(1e-5));
                assertThat(SkullBots.advice(view, game.events)).isEqualTo(advice);
            }
        });
    }

    @Property(tries = 10, seed = "1")
    void aReviewHasTheAdviceThatASeatCouldHaveAskedForAtEachMove(@ForAll long seed) {
        var table = Skull.table(4, seed % 2 == 0 ? SkullRules.standard() : SkullRules.english())
                .random(RandomSource.seeded(seed))
                .open();
        RandomSource random = RandomSource.seeded(seed + 1);
        Seat ann = Seat.of(0);
        Map<Long, Map<SkullCommand, Double>> asked = new LinkedHashMap<>();
        while (!table.isOver()) {
            Seat seat = table.awaiting().get(random.nextInt(table.awaiting().size()));
            SkullView view = table.view(seat);
            if (table.version() == 60) {
                table.submit(seat, new SkullCommand.Resign()).orThrow();
            } else if (random.nextInt(10) == 0) {
                table.timeOut(seat, table.version()).orThrow();
            } else {
                if (seat.equals(ann)) {
                    List<SkullEvent> seen = table.updatesSince(ann, -1).stream()
                            .flatMap(update -> update.events().stream())
                            .toList();
                    asked.put(table.version() + 1, SkullBots.advice(view, seen));
                }
                table.submit(seat, SkullBots.random(random).choose(view).orElseThrow())
                        .orThrow();
            }
        }
        assertThat(SkullBots.review(Skull.type().replay(table.save()), ann))
                .isNotEmpty()
                .containsExactlyEntriesOf(asked);
    }

    @Test
    void twinGamesGetTheSameAdvice() {
        RecordedGame honest = new RecordedGame().play(FLOWER, FLOWER, SKULL, new Bid(1));
        RecordedGame bluff = new RecordedGame().play(SKULL, FLOWER, FLOWER, new Bid(1));
        assertThat(advice(honest, Seat.of(1))).hasSize(3).isEqualTo(advice(bluff, Seat.of(1)));
    }

    @Test
    void aSpectatorAndASeatThatIsNotAwaitedGetNone() {
        RecordedGame game = new RecordedGame().play(FLOWER);
        assertThat(advice(game, Viewer.spectator())).isEmpty();
        assertThat(advice(game, Seat.of(0))).isEmpty();
    }

    @Property(tries = 5, seed = "2")
    void isWhatTheStrongBotDoes(@ForAll long seed) {
        Seat seat = Seat.of(1);
        int[] draw = {0};
        int draws = 50;
        // Evenly spaced draws give each command its share exactly.
        var bot = SkullBots.strong(bound -> (int) (bound * (draw[0] + 0.5) / draws));
        int[] shown = {0};
        RecordedGame.anyGame(seed, game -> {
            game.seenBy(seat).stream().skip(shown[0]).forEach(bot::observe);
            shown[0] = game.events.size();
            if (game.state.awaiting().contains(seat)) {
                List<SkullCommand> chosen = IntStream.range(0, draws)
                        .mapToObj(next -> {
                            draw[0] = next;
                            return bot.choose(game.state.view(seat)).orElseThrow();
                        })
                        .toList();
                advice(game, seat)
                        .forEach(
                                (command, chance) -> assertThat((double) Collections.frequency(chosen, command) / draws)
                                        .isCloseTo(chance, within(1.01 / draws)));
            }
        });
    }

    @Test
    void eventsThatDoNotLeadToTheViewAreRefused() {
        RecordedGame game = new RecordedGame().play(FLOWER, FLOWER, SKULL, new Bid(1));
        SkullView view = game.view(1);
        List<SkullEvent> seen = game.seenBy(Seat.of(1));
        for (List<SkullEvent> late : List.of(List.<SkullEvent>of(), seen.subList(1, seen.size()))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> SkullBots.advice(view, late))
                    .withMessageContaining("must begin with the opening");
        }
        List<SkullEvent> later = game.play(new Bid(2)).seenBy(Seat.of(1));
        for (List<SkullEvent> other : List.of(seen.subList(0, 3), later)) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> SkullBots.advice(view, other))
                    .withMessageContaining("do not lead to the view");
        }
    }

    @Test
    void aGapInAnEarlierRoundIsRefusedToo() {
        RecordedGame game = new RecordedGame().play(FLOWER, FLOWER, FLOWER, new Bid(1), new Pass(), new Pass());
        List<SkullEvent> seen = game.seenBy(Seat.of(0)).stream()
                .filter(event -> !(event instanceof SkullEvent.ChallengeSucceeded))
                .toList();
        assertThatIllegalArgumentException().isThrownBy(() -> SkullBots.advice(game.view(0), seen));
        assertThatIllegalArgumentException().isThrownBy(() -> SkullEstimate.of(game.view(0), seen));
    }
}
