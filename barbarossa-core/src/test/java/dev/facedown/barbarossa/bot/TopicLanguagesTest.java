package dev.facedown.barbarossa.bot;

import static java.util.Locale.CHINESE;
import static java.util.Locale.ENGLISH;
import static java.util.Locale.FRENCH;
import static java.util.Locale.GERMAN;
import static java.util.Locale.JAPANESE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Reply;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopicLanguagesTest {
    private static final TopicList LIST = TopicList.parse("""
            Deutsch;English;Français;Form;Merkmale
            trait: lebt;Lebt es?;Is it alive?;Est-ce vivant ?
            trait: essbar;Kann man es essen?;Can you eat it?
            shape: rund;eine Kugel;a ball
            Katze / Mieze;cat;chat;;lebt
            Apfel;apple;;rund;essbar
            Gift;poison;poison;;
            Geschenk;gift;cadeau;;
            Brezel;;;;essbar
            """);

    @Test
    void aHeaderNamesTheLanguages() {
        assertThat(LIST.languages()).containsExactly(GERMAN, ENGLISH, FRENCH);
        assertThat(LIST.topics().get(0).sculpt(Locale.GERMANY, ""))
                .isEqualTo(new Sculpt("Katze", "Katze", List.of("Mieze", "cat", "chat"), ""));
        assertThat(LIST.topics().get(0).answer("est-ce vivant")).isEqualTo(Reply.YES);
        assertThat(TopicList.standard().languages()).containsExactly(ENGLISH, JAPANESE);
        assertThat(TopicList.parse("anvil").languages()).containsExactly(ENGLISH);
    }

    @Test
    void englishStandsInForAMissingLanguageOrElseTheFirst() {
        assertThat(LIST.topics())
                .extracting(topic -> topic.name(FRENCH))
                .containsExactly("chat", "apple", "poison", "cadeau", "Brezel");
        assertThat(LIST.questions(FRENCH)).containsExactly("Est-ce vivant ?", "Can you eat it?");
        assertThat(LIST.topics().get(1).clue(JAPANESE)).isEqualTo("a ball");
    }

    @ParameterizedTest
    @CsvSource({"pt-BR, ônibus", "pt-PT, autocarro", "pt, autocarro", "zh-Hant-TW, 公車", "zh, 公交车", "haw, kaʻa ʻōhua"})
    void aLocaleGetsItsNearestColumn(String tag, String name) {
        TopicList list = TopicList.parse(
                "pt-BR | Portuguese | zh-Hans | zh_Hant | name (haw)\nônibus|autocarro|公交车|公車|kaʻa ʻōhua");
        assertThat(list.topics().get(0).name(Locale.forLanguageTag(tag))).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({"ja", "zh", "yue"})
    void aLoneReadingIsForTheLanguageThatIsWrittenInHan(String tag) {
        Topic topic = TopicList.parse("name (" + tag + "),English,reading\n猫,cat,mao")
                .topics()
                .get(0);
        assertThat(topic.reading(Locale.forLanguageTag(tag))).isEqualTo("mao");
        assertThat(topic.reading(ENGLISH)).isEqualTo("cat");
    }

    @Test
    void aFalseFriendIsNoSynonym() {
        assertThat(LIST.topics().get(2).sculpt(ENGLISH, "").synonyms()).isEmpty();
        assertThat(LIST.topics().get(3).sculpt(GERMAN, "").synonyms()).containsExactly("cadeau");
    }

    @Test
    void aNameComesOnceInItsOwnLanguageAsThatLanguageSpells() {
        assertThat(TopicList.parse("Vietnamese\ndứa\ndừa").topics()).hasSize(2);
        assertThat(TopicList.parse("French\npêche\npéché\nPÊCHE").topics()).hasSize(2);
        assertThat(TopicList.parse("German\nKäse\nKaese").topics()).hasSize(1);
    }

    @Test
    void aLaterRowLosesOnlyTheNamesThatAreTaken() {
        TopicList list = TopicList.parse("en|de\nsnail|Schnecke\nslug / snail / gastropod|Schnecke\nsnail|Slak");
        assertThat(list.topics())
                .extracting(topic -> topic.sculpt(GERMAN, ""))
                .containsExactly(
                        new Sculpt("Schnecke", "Schnecke", List.of("snail"), ""),
                        new Sculpt("slug", "slug", List.of("gastropod"), ""));
    }

    @Test
    void aLocaleWithAWholeTagForItsLanguageIsRefused() {
        Locale mistaken = new Locale("de_DE");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LIST.topics().get(0).name(mistaken))
                .withMessageContaining("Locale.forLanguageTag");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BarbarossaBots.casual(RandomSource.seeded(1), LIST, mistaken));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MatchSetup.of(Occupant.person("ann")).language(mistaken));
    }

    @Test
    void aColumnMayHaveACodeThatNoTableTakes() {
        assertThat(TopicList.parse("name (cz)\nkočka / kocour").languages()).containsExactly(new Locale("cz"));
    }

    @Test
    void inManyLanguagesASculptureTakesItsOwnNamesFirst() {
        String header = "en | de | fr\n";
        Topic topic = TopicList.parse(header + "a/b/c/d/e/f | g/h/i/j/k/l | m/n/o")
                .topics()
                .get(0);
        assertThat(topic.sculpt(FRENCH, "").synonyms())
                .containsExactly("n", "o", "a", "b", "c", "d", "e", "f", "g", "h");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TopicList.parse(header + "a/b/c/d/e/f/g/h/i/j/k/l | m | n"))
                .withMessageContaining("too many names");
    }

    @Test
    void aBotWritesChineseWhereTheTableTakesIt() {
        TopicList list = TopicList.parse("Chinese,English\n大象,elephant");
        for (Locale table : List.of(CHINESE, ENGLISH)) {
            var view = Barbarossa.start(3, in(table), RandomSource.scripted()).view(Seat.of(0));
            var sculpt = (Sculpt) BarbarossaBots.casual(RandomSource.seeded(1), list, CHINESE)
                    .choose(view)
                    .orElseThrow();
            assertThat(sculpt.topic()).isEqualTo(table.equals(CHINESE) ? "大象" : "elephant");
            assertThat(view.check(sculpt)).isEmpty();
        }
    }

    @Test
    void botsKeepApartWhatTheLanguageKeepsApart() {
        TopicList list = TopicList.parse("""
                Tiếng Việt,traits
                trait: gai,Nó có gai không?
                trait: xanh,Nó có màu xanh không?
                dứa,gai
                dừa,
                dưa,xanh
                """);
        Locale vietnamese = Locale.forLanguageTag("vi");
        BarbarossaView end =
                BotGame.play(3, in(vietnamese), 1, (seat, random) -> BarbarossaBots.casual(random, list, vietnamese));

        assertThat(end.sculptures().stream().flatMap(sculpture -> sculpture.questions().stream()))
                .isNotEmpty()
                .noneMatch(question -> question.answer().orElseThrow() == Reply.DONT_KNOW);
        assertThat(end.sculptures().stream().flatMap(sculpture -> sculpture.pegs().stream()))
                .hasSizeGreaterThan(5);
    }

    @Test
    void botsPlayAWholeGameInTheListsLanguage() {
        BarbarossaView end =
                BotGame.play(4, in(GERMAN), 1, (seat, random) -> BarbarossaBots.casual(random, LIST, GERMAN));
        assertThat(end.sculptures().stream().flatMap(sculpture -> sculpture.questions().stream()))
                .isNotEmpty()
                .allMatch(question -> LIST.questions(GERMAN).contains(question.text()));
    }

    private static BarbarossaRules in(Locale language) {
        return BarbarossaRules.builder().language(language).build();
    }
}
