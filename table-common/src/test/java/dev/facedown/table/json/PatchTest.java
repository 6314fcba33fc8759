package dev.facedown.table.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.hosting.Patches;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatchTest {
    private static final String LONG = "\"" + "x".repeat(99) + "\"";

    private static String patch(String earlier, String later) {
        return Json.parse(earlier).patchTo(Json.parse(later)).text();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"a":1,"b":2}       | {"b":2,"a":1}       | []
            {"a/~b":1}          | {}                  | [{"op":"remove","path":"/a~1~0b"}]
            {"a":[X]}           | {"a":[X,null]}      | [{"op":"add","path":"/a/1","value":null}]
            {"a":[1,X,2]}       | {"a":[X,2]}         | [{"op":"remove","path":"/a/0"}]
            {"a":[1,2,3]}       | {"a":[4,5,6]}       | [{"op":"replace","path":"/a","value":[4,5,6]}]
            {"a":[1,X,3]}       | {"a":[4,X,6]}       | [{"op":"replace","path":"/a/0","value":4},{"op":"replace","path":"/a/2","value":6}]
            """)
    void aPatchEditsInPlaceUnlessReplacingIsShorter(String earlier, String later, String expected) {
        assertThat(patch(earlier.replace("X", LONG), later.replace("X", LONG))).isEqualTo(expected);
    }

    @Property(seed = "2026", tries = 2000)
    void anotherLibraryTurnsAnyDocumentIntoAnyOther(@ForAll long seed) {
        Random random = new Random(seed);
        String earlier = "{\"root\":" + document(random, 3) + "}";
        String later = "{\"root\":" + document(random, 3) + "}";
        Patches.assertTurns(earlier, patch(earlier, later), later);
    }

    /** Few values, and one of them long, so that documents share parts which are worth keeping. */
    private static String document(Random random, int depth) {
        if (depth == 0 || random.nextInt(6) == 0) {
            return List.of(LONG, LONG, LONG, "1", "null", "true").get(random.nextInt(6));
        }
        return depth % 2 == 1
                ? Stream.generate(() -> document(random, depth - 1))
                        .limit(random.nextInt(5))
                        .toList()
                        .toString()
                : Stream.of("a", "a/b", "~1", "0")
                        .filter(key -> random.nextInt(4) > 0)
                        .map(key -> "\"" + key + "\":" + document(random, depth - 1))
                        .collect(Collectors.joining(",", "{", "}"));
    }
}
