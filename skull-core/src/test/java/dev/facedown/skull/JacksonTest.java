package dev.facedown.skull;

import dev.facedown.suites.SerialisersContract;
import dev.facedown.table.Seat;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class JacksonTest {
    @Test
    void rulesAreWrittenAndReadAsTheGamesJsonDoes() throws IOException {
        SkullRules rules = SkullRules.builder().starter(Seat.of(1)).build();
        String json = Skull.json().writeRules(rules);
        SerialisersContract.assertWrites(rules, json);
        SerialisersContract.assertReadsAlike(json, SkullRules.class, Skull.json()::readRules);
    }

    @Test
    void aPartOfAViewIsRefusedAndNotWrittenAsEmpty() {
        SerialisersContract.assertJacksonRefuses(
                Skull.table(3, SkullRules.standard()).open().view(Seat.of(0)).seat(Seat.of(0)));
    }
}
