package dev.facedown.table;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceGame;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Three releases of one game, of which the second and the third each add an option. */
class SaveFormatTest {

    private record Rules(int rolls, boolean twice, int bonus) {}

    private static final Codec<Rules> RULES = Codecs.object(
            "Rules",
            f -> new Rules(
                    f.field("rolls", INT, Rules::rolls, 12),
                    f.unlessDefault("twice", BOOLEAN, Rules::twice, false),
                    f.unlessDefault("bonus", INT, Rules::bonus, 0)));

    private static final DiceGame FIRST = DiceGame.GAME;
    private static final DiceGame SECOND = release(Map.of("twice", 2));
    private static final DiceGame THIRD = release(Map.of("twice", 2, "bonus", 3));

    private static DiceGame release(Map<String, Integer> formats) {
        return new DiceGame("dice") {
            @Override
            protected Dice setUp(int players, Json json) {
                Rules rules = RULES.read(json);
                int rolls = rules.rolls() * (rules.twice() ? 2 : 1) + rules.bonus();
                return super.setUp(players, RULES.write(new Rules(rolls, false, 0)));
            }

            @Override
            protected Map<String, Integer> optionFormats() {
                return formats;
            }
        };
    }

    private static String save(DiceGame game, Json rules) {
        return DiceGame.rolling(game.table(3, rules).random(bound -> 0)).save();
    }

    private static SaveException refusal(DiceGame game, String save) {
        return catchThrowableOfType(SaveException.class, () -> game.restore(Save.of(save)));
    }

    @Test
    void aSaveThatUsesNothingNewIsWhatTheFirstReleaseWrites() {
        String save = save(THIRD, RULES.write(new Rules(9, false, 0)));
        assertThat(save).isEqualTo(DiceGame.rolling(DiceGame.table(9)).save()).contains("\"format\":1,");
        for (DiceGame release : List.of(FIRST, SECOND, THIRD)) {
            assertThat(release.restore(Save.of(save)).open().save()).isEqualTo(save);
        }
    }

    @ParameterizedTest
    @CsvSource({"true, 0, 2, 18", "false, 1, 3, 10", "true, 1, 3, 19"})
    void aSaveHasTheHighestFormatOfTheOptionsThatItSets(boolean twice, int bonus, int format, int rolls) {
        String save = save(THIRD, RULES.write(new Rules(9, twice, bonus)));
        assertThat(save).contains("\"format\":" + format + ",");
        var restored = THIRD.restore(Save.of(save)).open();
        assertThat(restored.view(Viewer.spectator()).board().rollsLeft()).isEqualTo(rolls);
        assertThat(restored.save()).isEqualTo(save);
    }

    @Test
    void anEarlierReleaseCallsASaveWithALaterOptionNewerAndNotDamaged() {
        String second = save(THIRD, RULES.write(new Rules(9, true, 0)));
        assertThat(refusal(FIRST, second).code()).isEqualTo(SaveException.NEWER_FORMAT);
        assertThat(SECOND.restore(Save.of(second)).open().save()).isEqualTo(second);

        SaveException third = refusal(SECOND, save(THIRD, RULES.write(new Rules(9, false, 1))));
        assertThat(third.code()).isEqualTo(SaveException.NEWER_FORMAT);
        assertThat(third).hasMessage("line 1: the save has format 3, and this release reads up to 2");
    }

    @Test
    void anOptionThatIsNullIsNotSet() {
        String save = save(THIRD, Json.parse("{\"rolls\":9,\"twice\":null}"));
        assertThat(FIRST.restore(Save.of(save)).open().version()).isEqualTo(3);
    }

    @Test
    void anotherGamesLaterFormatIsReportedAsAnotherGame() {
        String save = save(THIRD, RULES.write(new Rules(9, true, 0)));
        assertThat(refusal(new DiceGame("craps"), save).code()).isEqualTo(SaveException.OTHER_GAME);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100})
    void aFormatOutOfRangeIsRefusedBeforePlayBegins(int format) {
        assertThatIllegalStateException()
                .isThrownBy(() -> release(Map.of("twice", format)).table(3, Json.parse("{}")))
                .withMessage("the save format of the option twice must be from 2 to 99");
        assertThat(save(release(Map.of("twice", 99)), Json.parse("{\"twice\":true}")))
                .contains("\"format\":99,");
    }
}
