package dev.facedown.examples.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.skull.Skull;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.testkit.SeededGames;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class RareSituationTest {

    @Test
    void aPlayerWhoIsOutGetsNoButtons() {
        Seat you = Seat.of(0);
        Save save = SeededGames.of(Skull.type(), 4)
                .until(table -> !table.isOver() && table.view(you).seat(you).discs() == 0);

        var table = Skull.restore(save).open();
        assertEquals(0, Skull.type().buttons(table.view(you)).size());
    }

    @Test
    void aSharedWinNamesBothWinners() {
        Save save = SeededGames.of(Barbarossa.type(), 3)
                .bots("casual")
                .until(table ->
                        table.outcome().filter(end -> end.winners().size() == 2).isPresent());

        var table = Barbarossa.restore(save).open();
        Seat winner = table.outcome().orElseThrow().winners().get(0);
        var ending = Barbarossa.narrator(Locale.ENGLISH).tell(table.updateAt(winner, table.version()), winner);
        assertEquals(
                1,
                ending.stream().filter(line -> line.endsWith("shared the win.")).count());
    }
}
