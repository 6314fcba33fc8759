package dev.facedown.suites.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.JsonArray;
import jakarta.json.JsonStructure;
import jakarta.json.spi.JsonProvider;
import java.io.StringReader;

/** Checks a patch with Eclipse Parsson, an implementation of RFC 6902 that shares no code with ours. */
public final class Patches {
    private static final JsonProvider PARSSON = JsonProvider.provider();

    private Patches() {}

    public static void assertTurns(String earlier, String patch, String later) {
        JsonArray operations = parse(patch).asJsonArray();
        assertThat(operations)
                .allSatisfy(operation ->
                        assertThat(operation.asJsonObject().getString("op")).isIn("add", "remove", "replace"));
        assertThat(PARSSON.createPatch(operations).apply(parse(earlier)))
                .as(patch)
                .isEqualTo(parse(later));
    }

    private static JsonStructure parse(String json) {
        return PARSSON.createReader(new StringReader(json)).read();
    }
}
