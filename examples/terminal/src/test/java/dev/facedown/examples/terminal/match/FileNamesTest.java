package dev.facedown.examples.terminal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "A backslash is never an escape there")
class FileNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            my game.save               | my game.save
            "my game.save"             | my game.save
            'my game.save'             | my game.save
            my\\ game\\ \\(2\\).save   | my game (2).save
            saves/'my game'.save       | saves/my game.save
            my" "game.save             | my game.save
            "a \\"b\\" \\(c.save"      | a "b" \\(c.save
            'a\\ "b".save'             | a\\ "b".save
            Ann's game.save            | Ann's game.save
            Ann's and Chris' game.save | Ann's and Chris' game.save
            the '90s.save              | the '90s.save
            Ann\\'s\\ game.save        | Ann's game.save
            "Ann's game.save"          | Ann's game.save
            'Ann's game.save'          | Ann's game.save
            'Ann'\\''s game.save'      | Ann's game.save
            'Ann'"'"'s game.save'      | Ann's game.save
            saves\\new.save            | saves\\new.save
            C:\\(old)\\$1.save         | C:\\(old)\\$1.save
            "\\\\nas\\my game.save"    | \\\\nas\\my game.save
            """)
    void quotesAndEscapesAreRemovedButApostrophesAndWindowsPathsStay(String typed, String name) throws FileRefusal {
        assertThat(FileNames.unquoted(typed)).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"my game", "'my game", "my game\"", "\"\"", "' '", "my\tgame", "game\033[D"})
    void anOpenQuoteNoNameOrAStrayKeyIsRefused(String typed) {
        assertThatThrownBy(() -> FileNames.unquoted(typed)).isInstanceOf(FileRefusal.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"~x.save", "x.save~", "./~/x.save", "a/~/x.save"})
    void anyOtherTildeIsPartOfTheName(String name) {
        assertThat(FileNames.path(name)).isEqualTo(Path.of(name));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            skull.save      | "--resume skull.save"
            my game.save    | "--resume 'my game.save'"
            Ann's game.save | "--resume \\"Ann's game.save\\""
            Ann's "best"    | "--resume \\"Ann's \\"'\\"'\\"best\\"'\\"'\\"\\""
            won!            | "--resume 'won"'!'"'"
            $$ ${os.name}   | "--resume '\\$''\\$ \\$''{os.name}'"
            `a\\b`          | "--resume '\\`a\\\\b\\`'"
            --x             | "--resume ./--x"
            ~/x             | "--resume './~/x'"
            """)
    void theCommandThatResumesIsQuotedForTheShellAndForMaven(String name, String arguments) {
        assertThat(ResumeCommand.of(Path.of(name))).isEqualTo("mvn -q -Pplay -Dexec.args=" + arguments);
    }
}
