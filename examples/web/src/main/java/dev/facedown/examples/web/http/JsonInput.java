package dev.facedown.examples.web.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.facedown.table.JsonException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A JSON object from a client. Each accessor validates, and throws an {@link ApiException} with the path and the cause.
 */
public final class JsonInput {
    private static final int MAX_DEPTH = 32;
    private static final ObjectMapper STRICT = new ObjectMapper(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private final JsonNode object;
    private final String path;

    private JsonInput(JsonNode object, String path) {
        if (!object.isObject()) {
            throw ApiException.badRequest(path + ": must be an object");
        }
        this.object = object;
        this.path = path;
    }

    public static JsonInput parse(String text) {
        try {
            return new JsonInput(STRICT.readTree(text), "$");
        } catch (StreamConstraintsException | NumberFormatException excessive) {
            throw ApiException.badRequest("$: is nested too deeply, or has too large a number");
        } catch (JsonProcessingException malformed) {
            throw ApiException.badRequest("$: is malformed JSON, or has a key twice");
        }
    }

    /** Refuses any other key, so that a typo is not ignored. */
    public void allowOnlyKeys(String... keys) {
        List<String> known = List.of(keys);
        if (object.properties().stream().anyMatch(field -> !known.contains(field.getKey()))) {
            throw ApiException.badRequest(path + ": may have only the keys " + String.join(", ", known));
        }
    }

    public boolean has(String key) {
        return object.hasNonNull(key);
    }

    public boolean hasText(String key) {
        return object.path(key).isTextual();
    }

    public String text(String key) {
        return field(key, JsonNode::isTextual, "a string").textValue();
    }

    public boolean bool(String key) {
        return has(key) && field(key, JsonNode::isBoolean, "true or false").booleanValue();
    }

    public int integer(String key, int min, int max) {
        Predicate<JsonNode> fits = n -> n.isInt() && n.intValue() >= min && n.intValue() <= max;
        return field(key, fits, "a whole number from " + min + " to " + max).intValue();
    }

    List<JsonInput> objects(String key) {
        JsonNode array = field(key, JsonNode::isArray, "an array");
        return IntStream.range(0, array.size())
                .mapToObj(i -> new JsonInput(array.get(i), path + "." + key + "[" + i + "]"))
                .toList();
    }

    /** Parses a nested object with one of the SDK's readers, and reports its errors under this object's path. */
    public <T> T read(String key, Function<String, T> reader) {
        try {
            return reader.apply(field(key, JsonNode::isObject, "an object").toString());
        } catch (JsonException wrong) {
            throw invalid(key + wrong.path().substring("$".length()), wrong.problem());
        }
    }

    public ApiException invalid(String key, String problem) {
        return ApiException.badRequest(path + "." + key + ": " + problem);
    }

    private JsonNode field(String key, Predicate<JsonNode> fits, String expected) {
        JsonNode value = object.path(key);
        if (!fits.test(value)) {
            throw invalid(key, "must be " + expected);
        }
        return value;
    }
}
