package dev.facedown.table.internal.messages;

import static java.util.Locale.FRENCH;
import static net.jqwik.api.EdgeCasesMode.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.text.MessageFormat;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class PatternReaderTest {
    private static final Phrase ENGLISH = Phrase.english("key", "{0} {1,number}", new NumberStyles(Locale.ENGLISH));

    @Property(tries = 1000, seed = "1", edgeCases = NONE)
    void proseReadsAsInIcu(@ForAll("prose") String pattern, @ForAll @LongRange(max = 3) long number) {
        Object[] values = {"Ann", number};
        assertThat(french(pattern).format(values))
                .isEqualTo(new com.ibm.icu.text.MessageFormat(pattern, FRENCH).format(values));
    }

    @Property(tries = 5000, seed = "2", edgeCases = NONE)
    @StatisticsReport(onFailureOnly = true)
    void anyPatternIsRefusedOrReadsTheSameForAClient(
            @ForAll("anything") String pattern, @ForAll @LongRange(max = 3) long number) {
        Statistics.coverage(seen -> {
            seen.check("refused").percentage(percent -> percent > 20);
            seen.check("read").percentage(percent -> percent > 20);
        });
        Phrase phrase;
        try {
            phrase = french(pattern);
        } catch (IllegalArgumentException refusal) {
            Statistics.collect("refused");
            return;
        }
        Statistics.collect("read");
        Object[] values = {"Ann", number};
        assertThat(phrase.format(values))
                .isEqualTo(new MessageFormat(phrase.pattern, FRENCH).format(values))
                .isEqualTo(french(phrase.pattern).format(values));
    }

    private static Phrase french(String pattern) {
        return ENGLISH.translated(pattern, new NumberStyles(FRENCH));
    }

    /** No apostrophe ends a piece, since ICU would quote from there if a brace or a bar came next. */
    @Provide
    Arbitrary<String> prose() {
        return nested(
                "l'as", "l''as", "'s", " 'oui' ", "''{0}'' ", "'{'a'}' ", "{0}", "{1}", "{1,number}", " 50 % de ");
    }

    @Provide
    Arbitrary<String> anything() {
        return Arbitraries.oneOf(
                nested("a", "l", "'", "'", "''", "''''", "'{'", "'}'", "'|'", "'#'", "<", "{0}", "{1,number,#.0}"),
                nested("1", "'", "{", "}", "|", "#", ",", "%", "$", "∞", "{1,number,", "{1,choice,0'#'", "'|'2'#'"));
    }

    private static Arbitrary<String> nested(String... pieces) {
        Arbitrary<String> piece = Arbitraries.of(pieces);
        return Arbitraries.recursive(
                () -> joined(piece),
                form -> joined(Arbitraries.oneOf(
                        piece,
                        Combinators.combine(form, form).as((one, more) -> "{1,choice,1#" + one + "|2#" + more + "}"))),
                0,
                3);
    }

    private static Arbitrary<String> joined(Arbitrary<String> piece) {
        return piece.list().ofMinSize(1).ofMaxSize(4).map(pieces -> String.join("", pieces));
    }
}
