package dev.facedown.barbarossa.bot;

import static java.util.Locale.ENGLISH;
import static java.util.Locale.JAPANESE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.Clay;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ClayBotsTest {

    private static List<Sculpt> threeSculptures(TopicList list, Locale locale, long seed) {
        var table = Barbarossa.table(3, BarbarossaRules.standard()).open();
        RandomSource random = RandomSource.seeded(seed);
        var bot = seed % 2 == 0
                ? BarbarossaBots.casual(random, list, locale)
                : BarbarossaBots.random(random, list, locale);
        List<Sculpt> sculptures = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            sculptures.add((Sculpt) bot.choose(table.view(Seat.of(0))).orElseThrow());
            table.submit(Seat.of(0), sculptures.get(i)).orThrow();
        }
        return sculptures;
    }

    @Test
    void botsSculptInClayInEitherLanguageButOnlyIfTheHostAsks() {
        for (long seed = 0; seed < 10; seed++) {
            Locale locale = seed < 5 ? ENGLISH : JAPANESE;
            assertThat(threeSculptures(TopicList.standard().inClay(), locale, seed))
                    .allMatch(sculpt -> Clay.toSvg(sculpt.shape()).isPresent());
            assertThat(threeSculptures(TopicList.standard(), locale, seed))
                    .noneMatch(
                            sculpt -> sculpt.shape().isEmpty() || sculpt.shape().startsWith("clay1"));
        }
    }

    @Test
    void aHostsListHasClayByItsEnglishNamesAndThenWords() {
        TopicList list = TopicList.parse("""
                        German | English | shape
                        shape: lump | ein Klumpen | a lump
                        Amboss | widget | lump
                        Katze | cat | lump
                        Zither | | lump
                        """).inClay();
        List<Sculpt> sculptures = threeSculptures(list, Locale.GERMAN, 0);
        assertThat(sculptures.get(0).topic()).isEqualTo("Katze");
        assertThat(sculptures.get(0).shape()).startsWith("clay1 ");
        assertThat(sculptures.subList(1, 3)).extracting(Sculpt::shape).containsOnly("ein Klumpen");
    }

    @Test
    void theSameTopicLooksALittleDifferentEachTime() {
        TopicList list = TopicList.parse("cat").inClay();
        assertThat(LongStream.range(0, 10)
                        .mapToObj(seed ->
                                threeSculptures(list, ENGLISH, seed).get(0).shape()))
                .doesNotHaveDuplicates();
    }

    @Test
    void theListIsOtherwiseTheSame() {
        assertThat(TopicList.standard().inClay().topics())
                .isEqualTo(TopicList.standard().topics());
    }
}
