package dev.facedown.table.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.facedown.suites.Trees;
import dev.facedown.table.JsonException;
import dev.facedown.table.internal.json.JsonParser;
import dev.facedown.table.internal.json.JsonPrinter;
import dev.facedown.table.internal.json.Utf8;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {

    private static String sorted(Json json) {
        return JsonPrinter.print(json.tree(), true);
    }

    private static void assertRefused(String text, String message) {
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> Json.parse(text))
                .withMessage(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' '                  | $: the text is empty
            {"a":1,}             | $: expected a key in double quotes at character 8
            {a:1}                | $: expected a key in double quotes at character 2
            {"a" 1}              | $.a: expected a colon at character 6
            {"a":1 "b":2}        | $: expected a comma or a closing brace at character 8
            {"a":[1,]}           | $.a[1]: expected a value at character 9
            {"a":[1 2]}          | $.a: expected a comma or a closing bracket at character 9
            {"a":1,"\\u0061":2}  | $.a: the key is given twice
            {"a":null,"a":null}  | $.a: the key is given twice
            {"a b":nope}         | $["a b"]: expected a value at character 9
            01                   | $: expected the end of the text at character 2
            1.e3                 | $: expected a digit at character 3
            1e+-3                | $: expected a digit at character 4
            -x                   | $: expected a digit at character 2
            +1                   | $: expected a value at character 1
            ３                    | $: expected a value at character 1
            NaN                  | $: expected a value at character 1
            "\\x"                | $: expected an escape at character 3
            "\\u12g4"            | $: expected a hexadecimal digit at character 6
            "\\u12３4"            | $: expected a hexadecimal digit at character 6
            {} {}                | $: expected the end of the text at character 4
            """)
    void malformedTextIsRefusedWithItsPathAndCause(String text, String message) {
        assertRefused(text, message);
    }

    @Test
    void aRawControlCharacterIsRefused() {
        assertRefused(
                "\"a\u001f\"", "$: expected a closing quote, or an escape for this control character, at character 3");
    }

    @Test
    void everyBeginningOfADocumentEndsEarly() {
        String whole = "{\"a\": [true, false, null, -1.5e+3, \"\\u00e9\\n\"], \"b\": {}}";
        for (int end = 1; end < whole.length(); end++) {
            String part = whole.substring(0, end);
            assertThatExceptionOfType(JsonException.class)
                    .isThrownBy(() -> Json.parse(part))
                    .matches(JsonParser::endedEarly);
        }
    }

    @Test
    void nestingStopsAt32Levels() {
        assertThat(Json.parse("[{\"a\":".repeat(16) + "0" + "}]".repeat(16)).text())
                .hasSize(129);
        assertRefused("[".repeat(33), "$" + "[0]".repeat(32) + ": the nesting is deeper than 32 levels");
        assertRefused("{\"a\":".repeat(9000), "$" + ".a".repeat(32) + ": the nesting is deeper than 32 levels");
    }

    @Test
    void aTextMayBe64KiBLong() {
        assertThat(Json.parse("\"" + "x".repeat(65_534) + "\"").text()).hasSize(65_536);
        assertRefused("\"" + "花".repeat(21_845) + "\"", "$: the text is longer than the limit of 65536 bytes");
    }

    @Test
    void aTextMayHave200000Values() {
        assertThat(Json.parse("[" + "0,".repeat(199_998) + "0]", 1 << 20).text())
                .startsWith("[0,");
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> Json.parse("[" + "0,".repeat(199_999) + "0]", 1 << 20))
                .withMessageEndingWith("more than 200000 values");
    }

    @Test
    void aLongKeyIsCutShortInThePath() {
        assertRefused("{\"" + "k".repeat(40) + "\":", "$." + "k".repeat(40) + ": the text ends before the JSON does");
        assertRefused(
                "{\"" + "k".repeat(41) + "\":", "$[\"" + "k".repeat(40) + "...\"]: the text ends before the JSON does");
    }

    @Test
    void theSortedTextIsTheSameForEverySpelling() {
        Json json = Json.parse(
                "\uFEFF {\"b\" :\t[ 3.0, 1.5, null, [ ] ],\r\n\"c\": null, \"a\": \"\\/\\u00E9\\b\\f\\n\\r\\t\"} ");
        String a = "\"a\":\"/é\\u0008\\u000c\\u000a\\u000d\\u0009\"";
        assertThat(sorted(json)).isEqualTo("{" + a + ",\"b\":[3,1.5,null,[]]}");
        assertThat(json.text()).isEqualTo("{\"b\":[3,1.5,null,[]],\"c\":null," + a + "}");
        assertThat(json).hasToString("Json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"a":[-1,0,12,null],"b":"é"} | {"a":[-1,0,12,null],"b":"é"}
            {"b":1,"a":2}                | {"a":2,"b":1}
            [{"a":{"c":1,"b":2}}]        | [{"a":{"b":2,"c":1}}]
            {"a":null}                   | {}
            {"a": 1}                     | {"a":1}
            \uFEFF[]                     | []
            [-0]                         | [0]
            [1e0]                        | [1]
            [1.0]                        | [1]
            ["\\/"]                      | ["/"]
            ["a\u007fb"]                 | ["a\\u007fb"]
            ["a\uD800b"]                 | ["a\\ud800b"]
            """)
    void theSortedTextHasOneSpellingOfEachValue(String text, String sorted) {
        assertThat(sorted(Json.parse(text))).isEqualTo(sorted);
    }

    @ParameterizedTest
    @CsvSource({"16", "17", "5000"})
    void anObjectOfAnySizeFindsEachKey(int size) {
        String members =
                IntStream.range(0, size).mapToObj(i -> "\"k" + i + "\":" + i).collect(Collectors.joining(","));
        Json json = Json.parse("{" + members + "}");
        assertThat(Json.parse(sorted(json)).patchTo(json).text()).isEqualTo("[]");
        assertThat(json.patchTo(Json.parse(json.text().replace("\"k3\":3,", "")))
                        .text())
                .isEqualTo("[{\"op\":\"remove\",\"path\":\"/k3\"}]");
        assertRefused("{" + members + ",\"k0\":0}", "$.k0: the key is given twice");
    }

    @Test
    void whatAnEditorOrUtf8WouldSpoilIsEscaped() {
        assertThat(Codecs.STRING
                        .write("\"\\\u0085\u2028\u2029\uFEFF\uDFFF\uD800 🎲\uD7FF\uE000")
                        .text())
                .isEqualTo("\"\\\"\\\\\\u0085\\u2028\\u2029\\ufeff\\udfff\\ud800 🎲\uD7FF\uE000\"");
    }

    @Property(seed = "2026", tries = 300)
    void anyStringComesBackAndAnotherParserAgrees(@ForAll String string) {
        String text = Codecs.STRING.write(string).text();
        assertThat(Codecs.STRING.read(Json.parse(text))).isEqualTo(string);
        assertThat(Trees.MAPPER.readTree(text).asString()).isEqualTo(string);
    }

    @ParameterizedTest
    @CsvSource({"a", "\u0080", "\u07FF", "\u0800", "🎲", "aé花🎲"})
    void lengthIsMeasuredInUtf8(String text) {
        int bytes = text.getBytes(StandardCharsets.UTF_8).length;
        assertThat(Utf8.isLongerThan(text, bytes)).isFalse();
        assertThat(Utf8.isLongerThan(text, bytes - 1)).isTrue();
    }
}
