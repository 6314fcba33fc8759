package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.table.Button;
import dev.facedown.table.Message;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ButtonsTest {

    private static String say(Message message) {
        return Barbarossa.narrator(Locale.ENGLISH).say(message);
    }

    private static List<BarbarossaCommand> commands(BarbarossaView view, Choice.Type type) {
        return view.choice(type).orElseThrow().commands();
    }

    private static Stream<BarbarossaCommand> sent(List<Button<BarbarossaCommand>> buttons) {
        return buttons.stream().flatMap(button -> Stream.concat(button.command().stream(), sent(button.buttons())));
    }

    @Test
    void aChoiceListsItsCommandsAndTheButtonsReachThemAll() {
        BarbarossaView moving = game("sculpt").view(0);
        BarbarossaView cursing = game("sculpt; 1 curse").view(1);
        BarbarossaView answering = game("sculpt; 1 curse; 1 ask 0 Big?").view(0);

        assertThat(commands(moving, Choice.Type.SPEND_GEMS))
                .hasSize(moving.seat(moving.awaiting().get(0)).gems())
                .startsWith(new SpendGems(1), new SpendGems(2));
        assertThat(commands(cursing, Choice.Type.ASK_LETTER))
                .hasSize(6 * 2 * 100)
                .startsWith(new AskLetter(0, 1, From.START))
                .endsWith(new AskLetter(7, 100, From.END));
        assertThat(commands(cursing, Choice.Type.GUESS)).isEmpty();
        assertThat(commands(answering, Choice.Type.ANSWER)).startsWith(new Answer(Reply.YES));
        for (BarbarossaView view : List.of(moving, cursing, answering)) {
            assertThat(view.choices().stream().flatMap(choice -> choice.commands().stream()))
                    .doesNotHaveDuplicates()
                    .allMatch(command -> view.check(command).isEmpty())
                    .isEqualTo(sent(Barbarossa.type().buttons(view)).toList());
        }
    }

    @Test
    void aMakerIsRemindedOfTheTopicAndCannotDenyAMatch() {
        Sitting sitting = game("sculpt; 1 curse; 1 guess 0 T0");
        assertThat(say(Barbarossa.type().prompt(sitting.view(0))))
                .isEqualTo("Player 2 guessed “T0” for sculpture 1, your “t0”. It matches, so call it right.");
        assertThat(sent(Barbarossa.type().buttons(sitting.view(0)))).containsExactly(new Judge(true));
        assertThat(say(Barbarossa.type().prompt(sitting.spectator()))).isEqualTo("Waiting for Player 1.");
    }

    @Test
    void aReadingIsAskedForOnlyWhereTheTopicNeedsOne() {
        Button<BarbarossaCommand> sculpt =
                Barbarossa.type().buttons(game("0 sculpt cat").view(1)).get(0);
        assertThat(sculpt.reply("dog").reply("a lump").command()).contains(new Sculpt("dog", "", List.of(), "a lump"));
        assertThat(sculpt.reply("犬").reply("いぬ").reply("").command()).contains(new Sculpt("犬", "いぬ", List.of(), ""));
    }

    @Test
    void theSevenAnswersHaveTheirLabels() {
        assertThat(Stream.of(Reply.values()).map(reply -> say(reply.label())))
                .containsExactly(
                        "yes", "probably yes", "maybe", "neither yes nor no", "I don't know", "probably no", "no");
    }
}
