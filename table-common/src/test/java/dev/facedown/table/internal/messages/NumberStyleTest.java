package dev.facedown.table.internal.messages;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumberStyleTest {

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "ar-EG", "sv"})
    void aNumberIsWrittenAsMessageFormatWritesItEveryTime(String tag) {
        Locale language = Locale.forLanguageTag(tag);
        NumberStyles styles = new NumberStyles(language);
        long[] numbers = LongStream.concat(
                        LongStream.range(-40, 260), LongStream.of(Long.MIN_VALUE, 1000, 1L << 32, Long.MAX_VALUE))
                .toArray();
        for (String style : List.of("", ",percent", ",0.0", "")) {
            MessageFormat format = new MessageFormat("{0,number" + style + "}", language);
            for (long number : numbers) {
                assertThat(styles.of(style).write(number)).isEqualTo(format.format(new Object[] {number}));
            }
        }
    }

    @Test
    void threadsThatShareAStyleGetTheirOwnNumbers() {
        NumberStyle style = new NumberStyles(Locale.ENGLISH).of(",0");
        assertThat(LongStream.range(0, 20_000)
                        .parallel()
                        .filter(n -> !style.write(n).equals(Long.toString(n))))
                .isEmpty();
    }
}
