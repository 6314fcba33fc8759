package dev.facedown.barbarossa.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Letters;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class PlainTextTest {
    /** The invisible space and the accent each force a text down the general path. */
    @Property(tries = 500, seed = "1")
    void theFastPathGivesWhatTheGeneralOneDoes(
            @ForAll
                    @StringLength(max = 6)
                    @Chars({'a', 'Z', '7', ' ', '-', '~', '`', '=', '\t', '+', 'ぁ', 'ヴ', 'ヶ', 'ー', '猫', '々', '？', '・'})
                    String text) {
        assertThat(Letters.of(text)).isEqualTo(Letters.of(text + "\u200b"));
        assertThat(NormalForm.hasHan(text)).isEqualTo(NormalForm.hasHan(text + "\u200b"));
        assertThat(Letters.key(text) + "e").isEqualTo(Letters.key(text + "é"));
    }
}
