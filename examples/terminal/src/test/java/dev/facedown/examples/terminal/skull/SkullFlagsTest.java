package dev.facedown.examples.terminal.skull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.terminal.ParsedFlags;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullRules;
import org.junit.jupiter.api.Test;

class SkullFlagsTest {
    @Test
    void everyOptionOfSkullHasAFlag() {
        String flags = "--last-chance --own-discs upToBid --blind-loss DRAWN --starter-after-own-skull named"
                + " --wins-needed 3 --max-players=8 --starter 2";
        assertThat(ParsedFlags.of(new SkullFlags(Language.EN), flags).rules())
                .isEqualTo(Skull.json().readRules("""
                {"lastChance": true, "ownDiscs": "upToBid", "blindLoss": "drawn", "starterAfterOwnSkull": "named",
                 "winsNeeded": 3, "maxPlayers": 8, "starter": 1}"""));
        assertThat(new SkullFlags(Language.EN).rules()).isEqualTo(SkullRules.standard());
    }
}
