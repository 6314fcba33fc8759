package dev.facedown.barbarossa;

import dev.facedown.suites.SerialisersContract;
import dev.facedown.table.Seat;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JacksonTest {
    @Test
    void rulesAreWrittenAndReadAsTheGamesJsonDoes() throws IOException {
        BarbarossaRules rules =
                BarbarossaRules.builder().goal(9).language(Locale.GERMAN).build();
        String json = Barbarossa.json().writeRules(rules);
        SerialisersContract.assertWrites(rules, json);
        SerialisersContract.assertReadsAlike(json, BarbarossaRules.class, Barbarossa.json()::readRules);
    }

    @Test
    void aPartOfAViewIsRefusedAndNotWrittenAsEmpty() {
        BarbarossaView view = Sitting.game(
                        4,
                        "{}",
                        "sculpt; 0 spendGems 6; 0 ask 2 Big?; 2 curse; 2 askLetter 0 1 start; 2 curse; 2 guess 0 ox")
                .table
                .view(Seat.of(0));
        Clue clue = view.sculpture(0).clues().get(0);
        Stream.of(
                        view.seat(Seat.of(0)),
                        view.sculpture(0),
                        view.riddles().get(0),
                        Barbarossa.table(3, BarbarossaRules.standard())
                                .open()
                                .view(Seat.of(0))
                                .choices()
                                .get(0),
                        view.frozenQuestion().orElseThrow(),
                        view.waitingGuess().orElseThrow(),
                        clue,
                        Letter.at(List.of("a"), 1, From.START))
                .forEach(SerialisersContract::assertJacksonRefuses);
    }
}
