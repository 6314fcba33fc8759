package dev.facedown.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.Locale.ENGLISH;
import static java.util.Locale.FRENCH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceSubject;
import dev.facedown.dice.DiceType;
import java.io.IOException;
import java.io.StringReader;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A host's own bundle. */
class OwnMessagesTest {
    private static final Seat ANN = Seat.of(0);
    private static final Seat BOB = Seat.of(1);

    private static Narrator<Dice.Event> with(Locale language, String bundle) throws IOException {
        return new DiceSubject().narrator(language).withMessages(new PropertyResourceBundle(new StringReader(bundle)));
    }

    @Test
    void aBundleRewordsItsKeysAndPassesOverOthers() throws IOException {
        Narrator<Dice.Event> french = with(FRENCH, """
                \uFEFFdice.event.rolled = {0} : '{'{1,choice,1#l''as|2#{1} points}'}'
                dice.option.rolls.title = Lancers
                menu.quit = It's the host's {own
                quit = Quit
                """);
        assertThat(french.tell(new Dice.Rolled(ANN, 1), BOB)).isEqualTo("Player 1 : {l'as}");
        assertThat(french.tell(new Dice.Rolled(ANN, 3), BOB)).isEqualTo("Player 1 : {3 points}");
        assertThat(french.tell(new Dice.Rolled(ANN, 3), ANN)).isEqualTo("your roll: 3 pips");
        assertThat(french.patterns())
                .containsEntry("dice.option.rolls.title", "Lancers")
                .doesNotContainKey("menu.quit");
        assertThat(new DiceType().rulesSchemaWordedBy(french)).contains("\"title\":\"Lancers\"");
    }

    @Test
    void aFormForTheViewerMayUseTheirSeatThoughEnglishDoesNot() throws IOException {
        Narrator<Dice.Event> french = with(FRENCH, "dice.event.passedOn.toYou = {0} > {1}\ntable.event.won.you = {0}!");
        assertThat(french.say(Message.of("dice.event.passedOn.toYou", ANN, BOB)))
                .isEqualTo("Player 1 > Player 2");
        assertThat(french.say(Message.of("table.event.won.you", ANN))).isEqualTo("Player 1!");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(FRENCH, "dice.event.other = {0}"))
                .withMessageEndingWith("it takes only text with no argument");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            {0} bid {1;                       braces do not pair up
            {0} bid {bid};                    argument number
            {0} bid {2};                      it takes only {0} {1,number}
            {0,number} bid;                   it takes only {0} {1,number}
            {0} bid {1,date};                 no date
            {0} n'a pas {1};                  an apostrophe would vanish
            {1,choice,1#one|2#l''un de {1}};  an apostrophe would vanish
            {1,choice,1#one|2#{x}};           argument number
            {1,choice,1#one|2#{7}};           it takes only
            {1,plural,one{a} other{b}};       a plural is written {0,choice,
            "";                               it is empty
            K\uFFFDse;                        the wrong encoding
            """)
    void aBrokenPatternIsRefusedAtOnceWithItsKey(String pattern, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(FRENCH, "dice.event.rolled = " + pattern))
                .withMessageStartingWith("the pattern of dice.event.rolled is broken: ")
                .withMessageContaining(cause);
    }

    @Test
    void aFormWithoutItsNumberAndAMisspelledKeyAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(FRENCH, "dice.event.rolled = {1,choice,1#one|many}"))
                .withMessageStartingWith("the pattern of dice.event.rolled is broken: ");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(FRENCH, "dice.event.roled = {0}"))
                .withMessage("there is no message with the key dice.event.roled");
    }

    @Test
    void aFileThatWouldBePassedOverInSilenceIsRefused() {
        String line = "dice.event.rolled = {0} apuesta";
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(FRENCH, new String(line.getBytes(UTF_16), ISO_8859_1)))
                .withMessageContaining("save it as UTF-8");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(FRENCH, line + "\n  {1} flores."))
                .withMessage("{1} is no key: end the line before it with a backslash");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(FRENCH, line.replace("dice", "Dice")))
                .withMessage("there is no message with the key Dice.event.rolled");
    }

    @Test
    void aMessageThatTheGameLacksIsRefused() {
        Narrator<Dice.Event> narrator = new DiceSubject().narrator(ENGLISH);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> narrator.say(Message.of("barbarossa.answer.yes")))
                .withMessage("there is no message with the key barbarossa.answer.yes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> narrator.say(Message.of("dice.event.rolled", "Ann", "three")))
                .withMessage("the message dice.event.rolled takes {0} {1,number}");
    }
}
