package dev.facedown.examples.terminal.skull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.terminal.ParsedFlags;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullRules;
import org.junit.jupiter.api.Test;

class SkullFlagsTest {
    private static SkullRules rules(String flags) {
        return Skull.json()
                .readRules(
                        ParsedFlags.of(new SkullFlags(Language.ENGLISH), flags).rules());
    }

    @Test
    void everyOptionOfSkullHasAFlag() {
        String flags = "--last-chance --own-discs upToBid --blind-loss DRAWN --starter-after-own-skull named"
                + " --wins-needed 3 --max-players=8 --starter 2";
        assertThat(rules(flags)).isEqualTo(Skull.json().readRules("""
                {"lastChance": true, "ownDiscs": "upToBid", "blindLoss": "drawn", "starterAfterOwnSkull": "named",
                 "winsNeeded": 3, "maxPlayers": 8, "starter": 1}"""));
        assertThat(rules("--watch")).isEqualTo(SkullRules.standard());
    }

    @Test
    void aFlagChangesThePresetWhereverItStands() {
        assertThat(rules("--preset English")).isEqualTo(SkullRules.english());
        assertThat(rules("--own-discs all --preset english"))
                .isEqualTo(SkullRules.english().toBuilder()
                        .ownDiscs(SkullRules.OwnDiscs.ALL)
                        .build());
    }
}
