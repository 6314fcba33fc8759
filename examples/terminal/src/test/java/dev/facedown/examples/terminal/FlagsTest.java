package dev.facedown.examples.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.terminal.barbarossa.BarbarossaFlags;
import dev.facedown.examples.terminal.match.GameFlags;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.examples.terminal.skull.SkullFlags;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlagsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --players 2                   | --players cannot be 2.
            --players 7                   | or to --max-players
            --players many                | --players cannot be many.
            --players                     | --players needs a value.
            --players --watch             | --players needs a value.
            --players 3 --players 4       | --players is given twice.
            --max-players 3               | --players needs another value.
            --humans 5                    | --humans cannot be 5.
            --humans 1 --watch            | 0 with --watch
            --bots clever                 | random, casual or strong
            --lang fr                     | en or ja
            --pace -1                     | --pace cannot be -1.
            --starter 0                   | --starter cannot be 0.
            --starter 5                   | --starter cannot be 5.
            --wins-needed 6               | from 1 to 5
            --goal 9                      | There is no game or flag called --goal.
            chess                         | There is no game or flag called chess.
            barbarossa --players 7        | --players cannot be 7.
            barbarossa --ring gem,dragon  | with a question
            barbarossa --ring question,x  | from question, gem
            barbarossa --guess-points 5   | two numbers
            barbarossa --gems 14          | --gems cannot be 14.
            barbarossa --max-gems 5       | at least --gems
            --wins-needed 0 --lang=ja     | --wins-needed に 0 は指定できません。
            --lang ja barbarossa --goal x | ゲームが終わる得点
            """)
    void aWrongFlagGetsAShortMessageThatNamesIt(String flags, String message) {
        ProgramRun refused = ProgramRun.typing(flags);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.errors()).contains(message).doesNotContain("Exception");
        assertThat(refused.errors().lines()).hasSizeLessThanOrEqualTo(3);
    }

    @Test
    void everyFlagIsDescribedInBothLanguagesAndInTheManual() throws IOException {
        String manual = Files.readString(Path.of("../../docs/terminal.md"));
        for (Language language : Language.values()) {
            for (GameFlags flags : List.of(new SkullFlags(language), new BarbarossaFlags(language))) {
                assertThat(FlagParser.forFlags(flags).getCommandSpec().options())
                        .allSatisfy(option -> {
                            assertThat(String.join("", option.description())).endsWith(language.say(".", "。"));
                            assertThat(manual).contains("`" + option.longestName());
                        });
            }
        }
    }

    @Test
    void eachLevelOfSkullBotPlaysItsOwnGameAndStrongIsTheDefault() {
        List<ProgramRun> games = Stream.of("", " --bots strong", " --bots casual", " --bots random")
                .map(bots -> ProgramRun.typing("--watch --seed 1" + bots))
                .toList();
        assertThat(games.get(0)).isEqualTo(games.get(1));
        assertThat(games.subList(1, 4)).doesNotHaveDuplicates();
    }

    @Test
    void helpIsForTheGameAndInTheLanguageAskedFor() {
        assertThat(ProgramRun.typing("--help").out())
                .contains("--last-chance", "barbarossa --help")
                .doesNotContain("--goal");
        assertThat(ProgramRun.typing("--help barbarossa --lang ja").out())
                .contains("使い方", "--goal")
                .doesNotContain("--last-chance");
    }
}
