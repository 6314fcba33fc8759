package dev.facedown.skull;

import static java.util.Locale.ENGLISH;
import static java.util.Locale.FRENCH;
import static java.util.Locale.GERMAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** A host's own bundle, and the default locale, which one test changes. */
@Isolated
class OwnMessagesTest {
    private static final Seat ANN = Seat.of(0);
    private static final Seat BOB = Seat.of(1);
    private static final SkullEvent BID = new SkullEvent.BidMade(ANN, 3);

    private static Narrator<SkullEvent> with(Locale language, String bundle) throws IOException {
        return Skull.narrator(language).withMessages(new PropertyResourceBundle(new StringReader(bundle)));
    }

    @Test
    void aMissingKeyStaysAsItWas() throws IOException {
        String bundle = "skull.event.bidMade = {0}: {1}!";
        assertThat(with(GERMAN, bundle).tell(BID, BOB)).isEqualTo("Spieler 1: 3!");
        assertThat(with(GERMAN, bundle).tell(BID, ANN))
                .isEqualTo(Skull.narrator(GERMAN).tell(BID, ANN));
        assertThat(with(FRENCH, bundle).tell(BID, ANN)).isEqualTo("You bid 3.");
        assertThat(Skull.narrator(ENGLISH).tell(BID, BOB)).isEqualTo("Player 1 bid 3.");
    }

    @Test
    void oneBundleRewordsLabelsRejectionsAndOptionsAndMayHoldOthersKeys() throws IOException {
        Narrator<SkullEvent> narrator = with(FRENCH, """
                \uFEFFskull.command.bid = J''annonce {0}
                table.rejection.notAwaited = Ce n’est pas ton tour.
                skull.option.winsNeeded.title = Victoires
                barbarossa.answer.yes = oui
                skull.logo = crane.png
                skull.howToPlay = Nos règles
                skull.howToPlay.heading = Règles
                menu.quit = It's the host's {own
                """);
        assertThat(narrator.say(Skull.type().label(new SkullCommand.Bid(2)))).isEqualTo("J'annonce 2");
        assertThat(narrator.explain(Rejection.of(Rejection.NOT_AWAITED))).isEqualTo("Ce n’est pas ton tour.");
        assertThat(Skull.type().rulesSchemaWordedBy(narrator)).contains("Victoires", "Most players");
    }

    @Test
    void namesAndBundlesCombineInAnyOrderAndNamesStayText() throws IOException {
        Narrator<SkullEvent> narrator = with(ENGLISH, "skull.event.bidMade = {1,choice,1#{0}: one|2#{0}: {1}}")
                .withNames(seat -> "O'Neil {1} | 5#%s")
                .withMessages(new PropertyResourceBundle(new StringReader("skull.event.passed = {0}: no")));
        assertThat(narrator.tell(BID, BOB)).isEqualTo("O'Neil {1} | 5#%s: 3");
        assertThat(narrator.tell(new SkullEvent.Passed(ANN), BOB)).isEqualTo("O'Neil {1} | 5#%s: no");
    }

    @Test
    void theDefaultLocaleChangesNothing() throws IOException {
        Message bid = Skull.type().label(new SkullCommand.Bid(1234));
        Locale usual = Locale.getDefault();
        try {
            for (String tag : List.of("de-DE", "ja-JP", "ar-EG", "tr-TR")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(Skull.narrator(ENGLISH).say(bid)).isEqualTo("Bid 1,234");
                assertThat(Skull.narrator(Locale.KOREAN).say(bid)).isEqualTo("Bid 1,234");
                assertThat(with(Locale.ITALIAN, "skull.command.bid = {0,NUMBER}")
                                .say(bid))
                        .isEqualTo("1.234");
            }
        } finally {
            Locale.setDefault(usual);
        }
    }
}
