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
            --players 2                   | --players cannot be 2.                  | from 3 to 6
            --players 7                   | --players cannot be 7.                  | or to --max-players
            --players many                | --players cannot be many.               | from 3 to 6
            --players                     | --players needs a value.                | from 3 to 6
            --players --watch             | --players needs a value.                | from 3 to 6
            --players 3 --players 4       | --players is given twice.               | --help
            --max-players 3               | --players needs another value.          | or to --max-players
            --humans 5                    | --humans cannot be 5.                   | from 0 to --players
            --humans 1 --watch            | --humans cannot be 1.                   | 0 with --watch
            --bots clever                 | --bots cannot be clever.                | random, casual or strong
            --lang xx                     | --lang cannot be xx.                    | The language shown: en,
            --pace -1                     | --pace cannot be -1.                    | from 0
            --starter 0                   | --starter cannot be 0.                  | from 1 to --players
            --starter 5                   | --starter cannot be 5.                  | from 1 to --players
            --wins-needed 6               | --wins-needed cannot be 6.              | from 1 to 5
            --preset french               | --preset cannot be french.              | standard, or english
            --goal 9                      | There is no game or flag called --goal. | --help
            chess                         | There is no game or flag called chess.  | --help
            barbarossa --players 7        | --players cannot be 7.                  | from 3 to 6.
            barbarossa --preset english   | --preset cannot be english.             | standard, or edition2005
            barbarossa --ring gem,dragon  | --ring cannot be gem,dragon.            | need a question
            barbarossa --ring question,x  | --ring cannot be x.                     | one of question, gem
            barbarossa --guess-points 5   | --guess-points cannot be 5.             | a list of 2, each 0 or more
            barbarossa --guess-points 5,-1| --guess-points cannot be 5,-1.          | each 0 or more
            barbarossa --gems 14          | --gems cannot be 14.                    | no more than they can hold
            barbarossa --max-gems 5       | --max-gems cannot be 5.                 | no fewer than they start with
            barbarossa --language Spanish | --language cannot be Spanish.           | such as es or zh-TW
            barbarossa --language es_MX   | --language cannot be es_MX.             | such as es or zh-TW
            barbarossa --language es-a    | --language cannot be es-a.              | set by --lang.
            barbarossa --language cz      | --language cannot be cz. Did you mean cs? | such as es or zh-TW
            barbarossa --language xq      | --language cannot be xq.                | such as es or zh-TW
            barbarossa --language=        | --language needs another value.         | such as es or zh-TW
            barbarossa --language         | --language needs a value.               | such as es or zh-TW
            --wins-needed 0 --lang=ja     | --wins-needed に 0 は指定できません。   | --help
            --lang ja barbarossa --goal x | --goal に x は指定できません。          | 値は1以上
            --players 2 --LANG de-AT      | --players kann nicht 2 sein.            | von 3 bis 6
            --players {0}'s               | --players cannot be {0}'s.              | from 3 to 6
            """)
    void aWrongFlagGetsAShortMessageThatNamesIt(String flags, String message, String hint) {
        ProgramRun refused = ProgramRun.typing(flags);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.errors()).startsWith(message + "\n").contains(hint).doesNotContain("Exception");
        assertThat(refused.errors().lines()).hasSizeLessThanOrEqualTo(3);
    }

    @Test
    void everyFlagIsDescribedInEveryLanguageAndInTheManual() throws IOException {
        String manual = Files.readString(Path.of("../../docs/terminal.md"));
        for (Language language : Language.ALL) {
            for (GameFlags<?, ?, ?> flags : List.of(new SkullFlags(language), new BarbarossaFlags(language))) {
                assertThat(FlagParser.forFlags(flags).getCommandSpec().options())
                        .isNotEmpty()
                        .allSatisfy(option -> {
                            assertThat(String.join("", option.description())).matches(".+[.。]");
                            assertThat(manual).containsPattern("`" + option.longestName() + "[` ]");
                        });
            }
        }
    }

    @Test
    void eachLevelOfSkullBotPlaysItsOwnGameAndStrongIsTheDefault() {
        List<ProgramRun> games = Stream.of("", " --bots strong", " --bots casual", " --bots random")
                .map(bots -> ProgramRun.typing("--watch --seed 1" + bots))
                .toList();
        assertThat(games).map(ProgramRun::lastLine).allMatch(line -> line.endsWith("won the game."));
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
        assertThat(ProgramRun.typing("--help --lang de").out())
                .contains("Aufruf", "--lang=en|", "|de|", "--bots=STUFE");
    }
}
