package dev.facedown.skull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.table.JsonException;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkullRulesTest {
    private static final SkullJson JSON = Skull.json();

    @Test
    void theStandardRulesHaveEveryDefault() {
        assertThat(JSON.readRules("{\"starter\":null}")).isEqualTo(SkullRules.standard());
        assertThat(SkullRules.standard().minPlayers()).isEqualTo(3);
        assertThat(JSON.writeRules(SkullRules.standard()))
                .isEqualTo("{\"lastChance\":false,\"ownDiscs\":\"all\",\"blindLoss\":\"ownerPicks\","
                        + "\"starterAfterOwnSkull\":\"nextSeat\",\"winsNeeded\":2,\"maxPlayers\":6}");
    }

    @Test
    void eachOptionMakesOtherRulesAndSurvivesABuilderAndJson() {
        List<SkullRules> all = Stream.of(
                        "",
                        "\"lastChance\":true",
                        "\"ownDiscs\":\"upToBid\"",
                        "\"blindLoss\":\"drawn\"",
                        "\"starterAfterOwnSkull\":\"named\"",
                        "\"winsNeeded\":1",
                        "\"maxPlayers\":3",
                        "\"starter\":11")
                .map(option -> JSON.readRules("{" + option + "}"))
                .toList();
        assertThat(all).doesNotHaveDuplicates().map(SkullRules::toString).doesNotHaveDuplicates();
        assertThat(all).allSatisfy(rules -> {
            assertThat(rules.toBuilder().build()).isEqualTo(rules).hasSameHashCodeAs(rules);
            assertThat(JSON.readRules(JSON.writeRules(rules))).isEqualTo(rules);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"winsNeeded":0}      | $.winsNeeded: the number must be from 1 to 5
            {"winsNeeded":6}      | $.winsNeeded: the number must be from 1 to 5
            {"maxPlayers":2}      | $.maxPlayers: the number must be from 3 to 12
            {"maxPlayers":13}     | $.maxPlayers: the number must be from 3 to 12
            {"starter":12}        | $.starter: the number must be from 0 to 11
            {"lastchance":true}   | $.lastchance: the key is unknown
            {"ownDiscs":"some"}   | $.ownDiscs: expected one of [all, upToBid]
            """)
    void aBadOptionIsRefusedWithTheReason(String rules, String reason) {
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> JSON.readRules(rules))
                .withMessageStartingWith(reason);
    }

    @Test
    void theBuilderRefusesWhatTheJsonDoes() {
        SkullRules.Builder rules = SkullRules.builder();
        Map<ThrowingCallable, String> refusals = Map.of(
                () -> rules.winsNeeded(0), "winsNeeded must be from 1 to 5",
                () -> rules.winsNeeded(6), "winsNeeded must be from 1 to 5",
                () -> rules.maxPlayers(2), "maxPlayers must be from 3 to 12",
                () -> rules.maxPlayers(13), "maxPlayers must be from 3 to 12",
                () -> rules.starter(Seat.of(12)), "starter must be from 0 to 11");
        refusals.forEach((step, reason) -> assertThatExceptionOfType(IllegalArgumentException.class)
                .isThrownBy(step)
                .withMessage(reason));
    }

    @Test
    void theEnglishPresetFlipsUpToTheBidAndLetsTheEliminatedNameTheStarter() {
        assertThat(SkullRules.english())
                .isEqualTo(JSON.readRules("{\"ownDiscs\":\"upToBid\",\"starterAfterOwnSkull\":\"named\"}"))
                .isEqualTo(JSON.readRules(Skull.type().presets().get("english")));
    }

    @Test
    void theTypeKnowsHowItsRulesBearOnTheSeats() {
        assertThat(Skull.type().maxPlayersUnder("{\"maxPlayers\":9}")).isEqualTo(9);
        assertThat(Skull.type().table(3, "{\"starter\":2}").open().players()).isEqualTo(3);
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> Skull.type().table(3, "{\"starter\":3}"))
                .withMessage("$.starter: the starter must be a seat from 0 to 2");
    }

    @Test
    void aTableOfOneSizeIsNotCalledARange() {
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> Skull.table(2, SkullRules.builder().maxPlayers(3).build()))
                .withMessage("Skull takes 3 players");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2  | Skull takes 3 to 6 players
            7  | Skull takes 3 to 6 players, unless maxPlayers is raised
            12 | Skull takes 3 to 6 players, unless maxPlayers is raised
            13 | Skull takes 3 to 6 players
            4  | the starter must be a seat from 0 to 3
            """)
    void aTableThatTheRulesDoNotAllowIsRefusedAtOnce(int players, String reason) {
        SkullRules rules = SkullRules.builder().starter(Seat.of(4)).build();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Skull.table(players, rules))
                .withMessage(reason);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Skull.start(players, rules, bound -> 0))
                .withMessage(reason);
    }
}
