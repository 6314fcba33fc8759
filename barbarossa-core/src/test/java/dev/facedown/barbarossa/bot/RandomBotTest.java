package dev.facedown.barbarossa.bot;

import static dev.facedown.barbarossa.bot.Scenario.ANN;
import static dev.facedown.barbarossa.bot.Scenario.BEN;
import static dev.facedown.barbarossa.bot.Scenario.BENS_SCULPTURE;
import static dev.facedown.barbarossa.bot.Scenario.CAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.Reply;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomBotTest {
    private final Scenario scenario =
            new Scenario(TopicList.standard(), BarbarossaRules.standard(), new BarbarossaCommand.Sculpt("cat"));

    private List<BarbarossaCommand> commandsIn400Tries(Seat seat) {
        var bot = BarbarossaBots.random(RandomSource.seeded(1));
        return Stream.generate(() -> bot.choose(scenario.view(seat)))
                .limit(400)
                .flatMap(command -> command.stream())
                .toList();
    }

    @Test
    void triesEveryWayToMove() {
        List<BarbarossaCommand> moves = new ArrayList<>(List.of(new BarbarossaCommand.Roll()));
        for (int gems = 1; gems <= 12; gems++) {
            moves.add(new BarbarossaCommand.SpendGems(gems));
        }
        assertThat(commandsIn400Tries(ANN)).hasSameElementsAs(moves);
    }

    @Test
    void seldomCursesWhenItIsNotAwaited() {
        assertThat(commandsIn400Tries(CAL))
                .containsOnly(new BarbarossaCommand.Curse())
                .hasSizeBetween(1, 30);
    }

    @Test
    void neverLiesOrDisallows() {
        scenario.toStepOne().play(ANN, new BarbarossaCommand.Ask(BENS_SCULPTURE, "Is it alive?"));
        assertThat(commandsIn400Tries(BEN))
                .hasSize(400)
                .containsOnly(new BarbarossaCommand.Answer(Reply.YES), new BarbarossaCommand.Curse());
    }
}
