package dev.facedown.table.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.table.JsonException;
import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodecTest {
    enum Suit {
        RED,
        VERY_DARK_BLUE
    }

    record Deal(List<Seat> to, Suit suit, Optional<String> note, boolean open) {}

    private static final Family<Object> MOVES = Codecs.family("Move")
            .with(
                    "deal",
                    Deal.class,
                    f -> new Deal(
                            f.field("to", Codecs.SEAT.list(), Deal::to),
                            f.field("suit", Codecs.words("Suit", Suit.values()), Deal::suit, Suit.RED),
                            f.optional("note", Codecs.STRING, Deal::note),
                            f.field("open", Codecs.BOOLEAN, Deal::open, false)));

    @Test
    void oneDescriptionReadsAndWrites() {
        Deal deal = new Deal(List.of(Seat.of(2)), Suit.VERY_DARK_BLUE, Optional.of("hi"), true);
        String text = "{\"type\":\"deal\",\"to\":[2],\"suit\":\"veryDarkBlue\",\"note\":\"hi\",\"open\":true}";
        assertThat(MOVES.write(deal).text()).isEqualTo(text);
        assertThat(MOVES.read(Json.parse(text))).isEqualTo(deal);
        assertThat(MOVES.read(Json.parse("{\"to\":[],\"suit\":null,\"note\":null,\"type\":\"deal\"}")))
                .isEqualTo(new Deal(List.of(), Suit.RED, Optional.empty(), false));
    }

    @Test
    void everyConstantIsReadFromItsWord() {
        assertThat(Codecs.words("Suit", Suit.values()).list().read(Json.parse("[\"red\",\"veryDarkBlue\"]")))
                .containsExactly(Suit.values());
    }

    @Test
    void aStringMustFitItsPattern() {
        Codec<String> colour = Codecs.matching("^#[0-9a-f]{3}$", "a colour");
        assertThat(colour.read(Json.parse("\"#0af\""))).isEqualTo("#0af");
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> colour.list().read(Json.parse("[\"#0af\\n\"]")))
                .withMessage("$[0]: expected a colour");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            []                                       | $: expected an object, but found an array
            {}                                       | $.type: the field is required
            {"type":"secret"}                        | $.type: expected one of [deal]
            {"type":7}                               | $.type: expected a string, but found a number
            {"type":"deal","to":null}                | $.to: the field is required
            {"type":"deal","to":{}}                  | $.to: expected an array, but found an object
            {"type":"deal","to":[0,"secret"]}        | $.to[1]: expected a whole number, but found a string
            {"type":"deal","to":[null]}              | $.to[0]: expected a whole number, but found null
            {"type":"deal","to":[true]}              | $.to[0]: expected a whole number, but found a boolean
            {"type":"deal","to":[1.5]}               | $.to[0]: expected a whole number, but found a fraction
            {"type":"deal","to":[1e-999999999]}      | $.to[0]: expected a whole number, but found a fraction
            {"type":"deal","to":[-1]}                | $.to[0]: seats are numbered from 0
            {"type":"deal","to":[4294967296]}        | $.to[0]: the number must be from -2147483648 to 2147483647
            {"type":"deal","to":[1e999999999]}       | $.to[0]: the number must be from -2147483648 to 2147483647
            {"type":"deal","to":[],"suit":"RED"}     | $.suit: expected one of [red, veryDarkBlue]
            {"type":"deal","to":[],"open":1e99}      | $.open: expected true or false, but found a number
            {"type":"deal","to":[],"sute":null}      | $.sute: the key is unknown; known are [type, to, suit, note, open]
            """)
    void aMismatchNamesItsPathAndCauseAndQuotesNoValue(String text, String message) {
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> MOVES.read(Json.parse(text)))
                .withMessage(message);
    }

    @ParameterizedTest
    @CsvSource({
        "3.0,3",
        "30e-1,3",
        "0.03E+2,3",
        "-0,0",
        "0e999999999999999999999,0",
        "-12e2,-1200",
        "1e18,1000000000000000000",
        "9223372036854775807,9223372036854775807",
        "-9223372036854775808,-9223372036854775808",
        "0.00000000000000000000007e23,7",
        "1e010,10000000000"
    })
    void aWholeNumberMayBeSpelledAnyWay(String text, long value) {
        assertThat(Codecs.LONG.read(Json.parse(text))).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({"9223372036854775808", "123456789012345678901", "-9223372036854775809", "1e19", "1e18446744073709551617"
    })
    void aNumberNeverOverflowsSilently(String text) {
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> Codecs.LONG.read(Json.parse(text)))
                .withMessageContaining("must be from");
    }

    @Test
    void rejectionsAndOutcomesHaveTheirJson() {
        Rejection rejection = Rejection.of("low").with("word", "w").with("min", 2);
        String text = "{\"code\":\"low\",\"arguments\":{\"min\":2,\"word\":\"w\"}}";
        assertThat(Codecs.REJECTION.write(rejection).text()).isEqualTo(text);
        assertThat(Codecs.REJECTION.read(Json.parse(text.replace("}}", ",\"x\":null}}"))))
                .isEqualTo(rejection);
        assertThat(Codecs.OUTCOME.write(Outcome.of("goal", List.of(2, 1))).text())
                .isEqualTo("{\"reason\":\"goal\",\"winners\":[1],\"placings\":[2,1]}");
    }

    @Test
    void aRejectionHasAtMost32Arguments() {
        String arguments =
                IntStream.range(0, 32).mapToObj(i -> "\"a" + i + "\":1").collect(Collectors.joining(","));
        String text = "{\"code\":\"c\",\"arguments\":{" + arguments + "}}";
        assertThat(Codecs.REJECTION.read(Json.parse(text)).arguments()).hasSize(32);
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> Codecs.REJECTION.read(Json.parse(text.replace("}}", ",\"b\":1}}"))));
    }

    @Test
    void anAuthorsMistakeInAFamilyIsNamed() {
        assertThatIllegalStateException()
                .isThrownBy(() -> MOVES.write("text"))
                .withMessage("Move does not describe java.lang.String");
        assertThatIllegalArgumentException().isThrownBy(() -> MOVES.with("deal", String.class, f -> ""));
    }
}
