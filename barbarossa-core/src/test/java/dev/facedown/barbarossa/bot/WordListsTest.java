package dev.facedown.barbarossa.bot;

import static java.util.Locale.ENGLISH;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.barbarossa.Reply;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lists in the shapes that other word games use. In the tables, ⏎ is a line break. */
class WordListsTest {

    private static String names(String text) {
        return TopicList.parse(text.replace('⏎', '\n')).topics().stream()
                .map(topic -> topic.name(ENGLISH))
                .collect(joining(" + "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            kettle⏎anchor⏎kettle⏎sea lion⏎sealion → kettle + anchor + sea lion
            rada⏎řada⏎konvice → rada + řada + konvice
            やかん⏎ヤカン⏎いかり → やかん + いかり
            cat / kitten⏎kitten⏎dog / cat → cat + dog
            """)
    void theFirstOfARepeatedWordIsKept(String text, String topics) {
        assertThat(names(text)).isEqualTo(topics);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            kettle, anchor, ladder, violin, rocket, candle → kettle + anchor + ladder + violin + rocket + candle
            kettle,anchor,ladder,violin,rocket,candle → kettle + anchor + ladder + violin + rocket + candle
            kettle, anchor, ladder → kettle + anchor + ladder
            kettle,anchor → kettle + anchor
            kettle; anchor; kettle;⏎ → kettle + anchor
            kettle,,anchor, ladder, → kettle + anchor + ladder
            name, word, anchor → name + word + anchor
            anchor, "Paris, France", kettle → anchor + Paris, France + kettle
            やかん、いかり、はしご、ろうそく → やかん + いかり + はしご + ろうそく
            قط، كلب، بومة → قط + كلب + بومة
            Chinese⏎水壶，锚，梯子 → 水壶 + 锚 + 梯子
            `# Tools⏎a, b, c, d, e, f,⏎g, h⏎# Pets⏎i, j, k` → a + b + c + d + e + f + g + h + i + j + k
            Paris, France⏎anchor → Paris, France + anchor
            "Planes, Trains, Automobiles" → Planes, Trains, Automobiles
            Tinker, Tailor, Soldier, Spy⏎anchor → Tinker, Tailor, Soldier, Spy + anchor
            """)
    void aLineMayHaveManyWords(String text, String topics) {
        assertThat(names(text)).isEqualTo(topics);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            word,category,difficulty⏎kettle,kitchen,easy⏎anchor,sea,hard → kettle + anchor
            word,hint⏎kettle,It boils water⏎anchor,It holds a ship → kettle + anchor
            Level;Word;Taboo 1;Taboo 2⏎1;kettle;tea;boil⏎2;anchor;ship;sea → kettle + anchor
            ,word,id⏎0,kettle,7⏎1,anchor,8 → kettle + anchor
            word⏎kettle⏎word⏎anchor → kettle + word + anchor
            kettle⏎word⏎anchor → kettle + word + anchor
            word,Wort⏎word,Wort⏎cat,Katze → word + cat
            it⏎bollitore⏎ancora → bollitore + ancora
            uk⏎чайник⏎якір → чайник + якір
            id,palabra⏎1,tetera⏎2,ancla → tetera + ancla
            Tools:⏎kettle⏎--- At sea ---⏎anchor⏎====⏎[REC] → kettle + anchor + [REC]
            hi⏎kettle → hi + kettle
            Party list,,⏎English,Japanese,Reading⏎cat,猫,ねこ⏎dog,犬,いぬ → cat + dog
            kettle⏎⏎word⏎anchor → kettle + word + anchor
            Party list⏎⏎word⏎kettle⏎anchor → kettle + anchor
            """)
    void titlesHeadersAndExtraColumnsAreNoTopics(String text, String topics) {
        assertThat(names(text)).isEqualTo(topics);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            topic⏎"#1 hit"⏎"AC/DC"⏎24/7 shop → #1 hit + AC/DC + 24/7 shop
            "topic"⏎"#1 hit"⏎"AC/DC"⏎"#comment" → #1 hit + AC/DC
            AC/DC⏎TCP/IP cable⏎km/h⏎1/2 pint → AC/DC + TCP/IP cable + km/h + 1/2 pint
            anchor⏎"Face/Off"⏎"#hashtag"⏎"# comment" → anchor + Face/Off + #hashtag
            "Face/Off" | フェイスオフ → Face/Off
            AC / DC⏎"cat / kitten"⏎dog/puppy⏎TV/Television⏎OWL/HOOTER → AC + cat + dog + TV + OWL
            "cat/kitten"⏎"dog/puppy" → cat + dog
            """)
    void aSlashOrAHashMayBePartOfAName(String text, String topics) {
        assertThat(names(text)).isEqualTo(topics);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            1. kettle⏎2) anchor⏎10.ladder⏎11 - violin → kettle + anchor + ladder + violin
            - kettle⏎* anchor⏎• T-shirt → kettle + anchor + T-shirt
            Chinese⏎1、水壶⏎2、梯子 → 水壶 + 梯子
            1. FC Köln⏎Ajax → 1. FC Köln + Ajax
            3.5 inch disk⏎5.25 inch disk → 3.5 inch disk + 5.25 inch disk
            """)
    void numbersAndBulletsBeforeMostLinesAreNoPartOfTheNames(String text, String topics) {
        assertThat(names(text)).isEqualTo(topics);
    }

    @Test
    void aSlashMayBePartOfAQuestion() {
        TopicList list = TopicList.parse("trait: a | Is it red/green?/Is it coloured?\napple | | | | a");
        assertThat(list.questions(ENGLISH)).containsExactly("Is it red/green?");
        assertThat(list.topics().get(0).answer("Is it coloured?")).isEqualTo(Reply.YES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            cat, Katze, chat⏎dog, Hund, chien → start with a header row
            a,b,c,d,e,f⏎g,h,i,j,k,l → start with a header row
            word⏎kettle,kitchen,easy⏎anchor,sea,hard → there are 3 columns
            word,jp⏎cat,ねこ → the heading of column 2 is unknown
            English,Hawaiian⏎cat,pōpoki → the heading of column 2 is unknown
            word,tarits⏎trait: alive,Is it alive?⏎cat,alive → the heading of column 2 is unknown
            anvil⏎name | a word⏎cat | a pet → a header row must come before the topics
            ["kettle", "anchor", "ladder"] → give its words to TopicList.of
            """)
    void whatMayBeMeantTwoWaysIsRefused(String text, String cause) {
        assertThatIllegalArgumentException().isThrownBy(() -> names(text)).withMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"水壶⏎梯子", "水壶、梯子、蜡烛"})
    void aChineseListIsToldWhichHeaderToAdd(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> names(text))
                .withMessageContaining("put the header \"Chinese\" above the words");
        assertThat(TopicList.parse("Chinese\n" + text.replace('⏎', '\n')).languages())
                .containsExactly(Locale.CHINESE);
    }
}
