package dev.facedown.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.testkit.FlawedGame.Flaw;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shows that the contracts pass a sound game, and that each kind of flaw fails them with a message that helps. */
class GameContractsTest {

    private static List<String> failures(Flaw flaw, Class<?> contract) throws IllegalAccessException {
        List<String> failures = new ArrayList<>();
        for (Method test : contract.getMethods()) {
            try {
                if (test.isAnnotationPresent(Test.class)) {
                    test.invoke(new FlawedGame(flaw));
                }
            } catch (InvocationTargetException failure) {
                failures.add(failure.getCause().getMessage());
            }
        }
        return failures;
    }

    @Test
    void aSoundGamePasses() throws IllegalAccessException {
        assertThat(failures(Flaw.NONE, RulesContract.class)).isEmpty();
        assertThat(failures(Flaw.NONE, SecrecyContract.class)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            DEAL_IS_NOT_REDACTED                 | version 0: .* can tell two games apart by the events
            COMMAND_IS_NOT_REDACTED              | version [123]: .* can tell two games apart by the events
            LAST_COMMAND_IS_NOT_REDACTED         | version 3: .* can tell two games apart by the events
            VIEW_HAS_THE_CARD_AT_THE_END         | version 3: .* apart by the view\\.
            VIEW_HAS_THE_CARD                    | apart by the view\\.
            VIEW_HAS_THE_CARD_IN_A_PRIVATE_FIELD | apart by the values in the update's private fields
            VIEW_KEEPS_THE_STATE                 | leads to class .*State
            STATE_PRINTS_THE_CARD                | apart by the state's toString
            EVENT_PRINTS_ITS_SECRET              | apart by the events' toString
            COMMAND_PRINTS_ITS_SECRET            | apart by the command's toString
            SENTENCE_HAS_A_SECRET                | apart by the sentences in en
            BOARD_REMEMBERS_A_LINE               | apart by the board
            REJECTION_TELLS_THE_CARD             | apart by the rejection of -1
            EVERYTHING_IS_SHOWN                  | nothing was tested
            """)
    void aLeakIsNamed(Flaw flaw, String message) throws IllegalAccessException {
        assertThat(failures(flaw, SecrecyContract.class))
                .anySatisfy(failure -> assertThat(failure).containsPattern(message));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            NO_LEGAL_COMMAND          | seed 0: version \\d: seat \\d is awaited, but has no legal command
            REJECTION_DRAWS           | a rejected move must not draw
            PLAY_SKIPS_THE_CHECK      | play\\(\\) must reject what check\\(\\) rejects
            STATE_DIFFERS_FROM_EVENTS | applying a move's events must give
            TIME_OUT_OF_ANY_SEAT      | timeOut\\(\\) must reject a seat that is not awaited
            ABORT_HAS_A_WINNER        | an abort's outcome
            CODEC_DROPS_A_FIELD       | the codecs must keep every field
            DEAL_IGNORES_THE_SOURCE   | the same commands and draws must give the same events
            PROMPT_HAS_NO_SENTENCE    | flawed.prompt
            STRANGER_GETS_A_VIEW      | view\\(\\) must throw for a seat that the game does not have
            """)
    void aBrokenRuleIsNamed(Flaw flaw, String message) throws IllegalAccessException {
        assertThat(failures(flaw, RulesContract.class))
                .anySatisfy(failure -> assertThat(failure).containsPattern(message));
    }
}
