package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.suites.Forgery;
import dev.facedown.table.Rejection;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

/** White space around text means nothing, and takes no room in a save. */
class PaddingTest {
    private static final String TABS = "\t".repeat(9000);
    private static final Seat ANN = Seat.of(0);

    private static String saveOfAGameWith(String padding) {
        Sitting game = game("");
        for (int number = 0; number < 8; number++) {
            var sculpt = new Sculpt("ox" + padding, padding, List.of(padding + "cow"), padding);
            game.table.submit(Seat.of(number / 2), sculpt).orThrow();
        }
        game.play("0 spendGems 6");
        game.table.submit(ANN, new Ask(2, "Big?" + padding)).orThrow();
        game.table.submit(Seat.of(1), new Answer(Reply.NO)).orThrow();
        game.table.submit(ANN, new Guess(2, padding + "ox")).orThrow();
        return game.table.save();
    }

    private static Request<BarbarossaCommand> sculpt(String topic) {
        return Request.<BarbarossaCommand>of(ANN, new Sculpt(topic)).withId("first");
    }

    @Test
    void aPaddedGameIsSavedAsAPlainOne() {
        assertThat(saveOfAGameWith(TABS)).isEqualTo(saveOfAGameWith(""));
    }

    @Test
    void aPaddedRetryIsARepeatAlsoWhereASaveKeptThePadding() {
        var table = game("").table;
        table.submit(sculpt("ox  ")).orThrow();
        List<String> asTheFirstReleaseWroteIt = table.save()
                .lines()
                .map(line -> line.replace("\"command\":{\"topic\":\"ox", "\"command\":{\"topic\":\"ox  "))
                .toList();
        String old = Forgery.withFreshChecksums(asTheFirstReleaseWroteIt);
        assertThat(old).isNotEqualTo(table.save());

        for (Table<BarbarossaCommand, ?, ?> each : List.of(
                table,
                Barbarossa.restore(table.save()).open(),
                Barbarossa.restore(old).open())) {
            assertThat(each.submit(sculpt("ox  ")).orThrow().isRepeat()).isTrue();
            assertThat(each.submit(sculpt("axe")))
                    .isEqualTo(Result.rejected(Rejection.of(Rejection.ID_REUSED).with("version", 1)));
        }
    }

    @Test
    void aLegalCommandWithTooMuchPaddingForTheReaderIsReadWithARaisedLimit() {
        var padded = new Sculpt("ox" + TABS, "ox" + TABS, List.of(), "");
        String json = Barbarossa.json().writeCommand(padded);

        assertThatThrownBy(() -> Barbarossa.json().readCommand(json)).hasMessageContaining("limit of 65536 bytes");
        assertThat(Barbarossa.json().withMaxBytes(json.length()).readCommand(json))
                .isEqualTo(padded);
    }
}
