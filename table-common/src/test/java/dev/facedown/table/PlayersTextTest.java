package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceSubject;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

/** Names and players' text stay text: they bring no markup into a sentence, and do not reorder it. */
class PlayersTextTest {
    private static final Seat ANN = Seat.of(0);
    private static final String DANA = "דנה";

    private final Narrator<Dice.Event> english = new DiceSubject().narrator(Locale.ENGLISH);
    private final Narrator<Dice.Event> marking = english.withEscaping(text -> "[" + text + "]");

    private static Dice.Event hid(String text) {
        return new Dice.Hid(ANN, Optional.of(text));
    }

    @Example
    void onlyNamesAndPlayersTextAreEscapedAndEachOnce() {
        List<String> given = new ArrayList<>();
        Narrator<Dice.Event> narrator = english.withEscaping(text -> {
                    given.add(text);
                    return "[" + text + "]";
                })
                .withNames(seat -> "@" + seat.index());

        assertThat(narrator.tell(hid("*soft_ {0}"), ANN)).isEqualTo("You hid [*soft_ {0}]");
        assertThat(narrator.tell(new Dice.Ended(Outcome.of("goal", List.of(1, 1, 1, 1))), Seat.of(2)))
                .isEqualTo("[@0], [@1], you and [@3] shared the win.");
        assertThat(narrator.explain(Rejection.of("novelty"))).isEqualTo("That move is not allowed (novelty).");
        assertThat(narrator.name(Seat.of(5))).isEqualTo("[@5]");
        assertThat(given).containsOnly("*soft_ {0}", "@0", "@1", "@3", "@5");
    }

    @Example
    void aHostsOwnPatternsAndOurNumberedNamesAreNotEscaped() {
        var bold = new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return new Object[][] {{"table.prompt.waiting", "<b>{0}</b>"}};
            }
        };
        Message waiting = Message.of("table.prompt.waiting", List.of(ANN, "<i>"));
        assertThat(marking.withMessages(bold).say(waiting)).isEqualTo("<b>Player 1 and [<i>]</b>");
    }

    @Example
    void aRightToLeftNameIsIsolatedAfterItIsEscaped() {
        assertThat(english.withNames(seat -> DANA).tell(hid("x"), Viewer.spectator()))
                .isEqualTo("\u2068" + DANA + "\u2069 hid ?");
        assertThat(marking.tell(hid("a\u202Eb"), ANN)).isEqualTo("You hid \u2068[a\u202Eb]\u2069");
        assertThat(english.message(hid(DANA), ANN).arguments()).contains(DANA);
    }

    @Example
    void everyRightToLeftLetterIsIsolatedAndNoLeftToRightLetter() {
        IntStream.rangeClosed(0, 0x1FFFF).filter(Character::isLetter).forEach(letter -> {
            String name = Character.toString(letter);
            byte direction = Character.getDirectionality(letter);
            boolean isolated = !english.withNames(seat -> name).name(ANN).equals(name);
            if (direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                    || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC) {
                assertThat(isolated).as("U+%X", letter).isTrue();
            } else if (direction == Character.DIRECTIONALITY_LEFT_TO_RIGHT) {
                assertThat(isolated).as("U+%X", letter).isFalse();
            }
        });
        assertThat(english.tell(hid("Zoë 犬 👩‍👩‍👧\n1."), ANN)).isEqualTo("You hid Zoë 犬 👩‍👩‍👧\n1.");
    }

    /** The JDK's own bidirectional algorithm lays out the sentence's last line, as a chat client would. */
    @Property(seed = "2026", tries = 3000)
    void noTextReordersWhatFollowsIt(
            @ForAll
                    @StringLength(max = 10)
                    @Chars({
                        'a', '1', ' ', '\n', 'ד', 'ع', '٣', '\u061C', '\u200E', '\u200F', '\u2029', '\u202A', '\u202B',
                        '\u202C', '\u202D', '\u202E', '\u2066', '\u2067', '\u2068', '\u2069'
                    })
                    String name) {
        assertRestReadsLeftToRight(name);
    }

    @Example
    void norDoMoreControlsThanUnicodeCanNest() {
        for (String control : List.of("\u202B", "\u202E", "\u2067", "\u2069", "\u2069\u202E", "\u202B\u2067")) {
            assertRestReadsLeftToRight(control.repeat(200) + DANA);
        }
    }

    private void assertRestReadsLeftToRight(String name) {
        String rest = ", 3 and Player 2.";
        String sentence = english.say(Message.of("table.prompt.waiting", List.of(name, 3, Seat.of(1))));
        assertThat(sentence).endsWith(rest);
        assertThat(withoutIsolates(sentence)).isEqualTo("Waiting for " + withoutIsolates(name) + rest);

        String line = sentence.replaceAll("(?s).*[\n\u2029]", "");
        Bidi layout = new Bidi(line, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        assertThat(IntStream.range(line.length() - rest.length(), line.length()).map(layout::getLevelAt))
                .containsOnly(0);
    }

    private static String withoutIsolates(String text) {
        return text.replaceAll("[\u2068\u2069]", "");
    }
}
