package dev.facedown.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.Locale.ENGLISH;
import static java.util.Locale.FRENCH;
import static java.util.Locale.JAPANESE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceSubject;
import dev.facedown.dice.DiceType;
import java.io.IOException;
import java.io.StringReader;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A host's own bundle. */
class OwnMessagesTest {
    private static final Seat ANN = Seat.of(0);
    private static final Seat BOB = Seat.of(1);

    private static Narrator<Dice.Event> with(Locale language, String bundle) throws IOException {
        return new DiceSubject().narrator(language).withMessages(bundle(bundle));
    }

    private static ResourceBundle bundle(String text) throws IOException {
        return new PropertyResourceBundle(new StringReader(text));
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
            {0} n'a qu'un dé;                                  Ann n'a qu'un dé
            {0} n''a qu'un dé;                                 Ann n'a qu'un dé
            le dé d'{0}, l'{1};                                le dé d'Ann, l'2
            {0}'s roll;                                        Ann's roll
            ''{0}'' 'a' ';                                     'Ann' 'a' '
            '{'{0}'}' '|' '#';                                 {Ann} | #
            {1,choice,1#a|2#l'as};                             l'as
            {1,choice,1#a|2#l''as};                            l'as
            {1,choice,1#a|2#l'as d'{0}};                       l'as d'Ann
            {1,choice,1#a|2#l''as d''{0}};                     l'as d'Ann
            {1,choice,1#a|2#l''''as d''''{0}};                 l'as d'Ann
            {1,choice,1#a|2#''{0}''};                          'Ann'
            {1,choice,1#un po'|2#'n po'} | a;                  'n po' | a
            {1,choice,1#a|2#l'#1 a'|'b};                       l'#1 a|b
            {1,choice,1#a|2#'{'{0}'}'};                        {Ann}
            {1,choice,1#a|2#''{''{0}''}''};                    {Ann}
            {1,choice,1#a|1<<b>{1}</b>};                       <b>2</b>
            {1,choice,1#{1,choice,1#a|2#l'as d'{0}}|3#b};      l'as d'Ann
            {1,choice,1#{1,choice,1'#'a'|'2'#'l''''as}|3#b};   l'as
            {1,choice,1#{1,choice,1'#'a'|'2'#'l'as}|3#b};      l'as
            {０} ｛重要｝ { 1 };                                Ann ｛重要｝ 2
            {1, NUMBER,0.0} {1,number,integer} ${1};           2,0 2 $2
            100% 50 % de 100%ig {1}%s %50 %{1} a%20skull;      100% 50 % de 100%ig 2%s %50 %2 a%20skull
            """)
    void aPatternReadsAsItsWriterMeantItAndSoForAClient(String pattern, String sentence) throws IOException {
        Narrator<Dice.Event> french =
                with(FRENCH, "dice.event.rolled = " + pattern).withNames(seat -> "Ann");
        assertThat(french.tell(new Dice.Rolled(ANN, 2), BOB)).isEqualTo(sentence);
        assertThat(new MessageFormat(french.patterns().get("dice.event.rolled"), FRENCH)
                        .format(new Object[] {"Ann", 2}))
                .isEqualTo(sentence);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            {0} bid {1;                            braces do not pair up
            }}{0}{{;                               braces do not pair up
            {1,number,{0};                         braces do not pair up
            {0} bid {bid};                         {bid} is no argument
            {0} bid {2};                           it takes only {0} {1,number}
            {0} bid {７};                          it takes only {0} {1,number}
            {2000000000};                          {2000000000} is no argument
            {0,number} bid;                        it takes only {0} {1,number}
            {0} bid {1,date};                      no date
            {1,number,entier};                     a number's style is integer
            '{0}' bid;                             write ''{0}'' to put an argument in quotation marks
            {1,choice,1#a|2#by '{0}'};             write ''{0}'' to put an argument in quotation marks
            '{''s;                                 the apostrophes around a brace or a sign do not pair up
            {1,choice,1#one|2#{x}};                {x} is no argument
            {1,choice,1#one|2#{7}};                it takes only
            {1,choice,1#one 2#two};                a | is missing
            {1,choice,2#two|1#one};                in rising order
            {1,plural,one{a} other{b}};            a plural is written {0,choice,
            %1$s bid;                              %1$s is no argument
            %sの番;                                %s is no argument
            bid %02d.;                             %02d is no argument
            %(name)s bid;                          %(name)s is no argument
            ｛0｝の番;                             ｛0｝ is no argument
            {{0}} bid;                             {{0} is no argument
            ${0} bid;                              ${0} is no argument
            K\uFFFDse;                             the wrong encoding
            """)
    void aBrokenPatternIsRefusedAtOnceWithItsKey(String pattern, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(FRENCH, "dice.event.rolled = " + pattern))
                .withMessageStartingWith("the pattern of dice.event.rolled is broken: ")
                .withMessageContaining(cause);
    }

    @Test
    void choicesNestFiveDeep() throws IOException {
        String five = "{1,choice,1#".repeat(5) + "l'as" + "}".repeat(5);
        assertThat(with(FRENCH, "dice.event.rolled = " + five).tell(new Dice.Rolled(ANN, 1), BOB))
                .isEqualTo("l'as");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(FRENCH, "dice.event.rolled = {1,choice,1#" + five + "}"))
                .withMessageEndingWith("nested more than 5 deep");
    }

    @Test
    void aBlankValueCountsAsAMissingKey() throws IOException {
        Narrator<Dice.Event> french = with(FRENCH, "dice.event.rolled = {0} : {1}");
        Narrator<Dice.Event> canadian = french.withMessages(
                bundle("dice.event.rolled =\ndice.event.rolled.you = \\ \ntable.text.list = \u3000"));
        assertThat(canadian.patterns()).isEqualTo(french.patterns());
        assertThat(with(JAPANESE, "dice.event.rolled.you =").tell(new Dice.Rolled(ANN, 2), ANN))
                .isEqualTo("あなたのさいころ: 2");
    }

    @Test
    void aByteOrderMarkDoesNotLetAParentWin() throws IOException {
        for (String mark : List.of("", "\uFEFF")) {
            ResourceBundle english = bundle((mark.isEmpty() ? "\uFEFF" : "") + "dice.event.other = Next");
            ResourceBundle french = new PropertyResourceBundle(new StringReader(mark + "dice.event.other = Suite")) {
                {
                    setParent(english);
                }
            };
            assertThat(new DiceSubject().narrator(FRENCH).withMessages(french).patterns())
                    .containsEntry("dice.event.other", "Suite");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dice.event.roled",
                "dic.event.rolled",
                "dcie.event.rolled",
                "dice.events.rolled",
                "DICE.EVENT.ROLLED",
                "dice_event_rolled",
                "dice.event.rolling",
                "ï»¿dice.event.rolled"
            })
    void aNearMissIsRefusedWithTheKeyThatWasMeant(String key) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(FRENCH, key + " = {0}"))
                .withMessage("there is no message with the key " + key + "; did you mean dice.event.rolled?");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "table.title",
                "dice.logo",
                "app.event.rolled",
                "event.rolled",
                "label.text.list",
                "tab.text.more",
                "dice.translations",
                "skull.event.passed",
                "終了"
            })
    void aKeyOfSomeoneElsesIsPassedOver(String key) throws IOException {
        assertThat(with(FRENCH, key + " = it's %s {").patterns())
                .isEqualTo(new DiceSubject().narrator(FRENCH).patterns());
    }

    @Test
    void oneMessageListsEveryFaultUpToFifty() {
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> with(FRENCH, "dice.event.hid = %s\ndice.event.somethingNew = a\ndice.event.other={0}"))
                .withMessage("""
                        the bundle has 3 faults:
                        the pattern of dice.event.hid is broken: %s is no argument; write the argument number in plain braces, as in {0}
                        the pattern of dice.event.other is broken: it takes only text with no argument
                        there is no message with the key dice.event.somethingNew""");
        String many = IntStream.range(0, 3000)
                .mapToObj(i -> "dice.event." + i + " = a\n")
                .collect(joining());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(FRENCH, many))
                .withMessageStartingWith("the bundle has 3000 faults:")
                .withMessageEndingWith("and 2950 more")
                .satisfies(refusal -> assertThat(refusal.getMessage()).hasLineCount(52));
    }

    @Test
    void aFormWithoutItsNumberIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(FRENCH, "dice.event.rolled = {1,choice,1#one|many}"))
                .withMessageStartingWith("the pattern of dice.event.rolled is broken: ");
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
