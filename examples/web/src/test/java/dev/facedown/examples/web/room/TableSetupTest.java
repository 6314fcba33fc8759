package dev.facedown.examples.web.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.Skull;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableSetupTest {

    @Test
    void aTableThatWasStoredWithoutHintsOrLevelsHasNoHintsAndTheStrongestBots() {
        String first = """
                {"game":"skull","seats":[{"name":"","bot":true}],"rules":"{}","turnSeconds":0,"language":"en"}""";

        TableSetup setup = TableSetup.fromJson(first);

        assertThat(setup.seats().get(0).levelIn(Skull.type())).isEqualTo("strong");
        assertThat(setup.hints()).isFalse();
        assertThat(TableSetup.fromJson(setup.toJson())).isEqualTo(setup);
    }

    /** The strong bot wins four games in five. With no heed to levels it would win one in three. */
    @Test
    void eachBotPlaysAtItsLevel() {
        List<TableSetup.Player> seats = List.of(bot("random"), bot("strong"), bot("random"));
        TableSetup setup = TableSetup.fromJson(new TableSetup("skull", seats, "{}", 0, Locale.ENGLISH, true).toJson());

        long wins = IntStream.range(0, 200)
                .filter(game -> playOut(setup).winners().contains(Seat.of(1)))
                .count();

        assertThat(wins).isGreaterThan(110);
    }

    private static Outcome playOut(TableSetup setup) {
        var table = Skull.type().table(3, setup.rules()).open();
        Autoplay<?, ?, ?> autoplay = setup.autoplay(Skull.type(), table, Duration.ZERO);
        for (long now = 0; !table.isOver(); now++) {
            autoplay.advance(now);
        }
        return table.outcome().orElseThrow();
    }

    private static TableSetup.Player bot(String level) {
        return new TableSetup.Player("", true, level);
    }
}
