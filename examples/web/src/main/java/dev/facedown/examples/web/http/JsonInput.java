package dev.facedown.examples.web.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.facedown.examples.web.error.ApiException;
import dev.facedown.table.JsonException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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
            throw ApiException.badRequest("json.notObject", path);
        }
        this.object = object;
        this.path = path;
    }

    public static JsonInput parse(String text) {
        try {
            return new JsonInput(STRICT.readTree(text), "$");
        } catch (StreamConstraintsException | NumberFormatException excessive) {
            throw ApiException.badRequest("json.excessive", "$");
        } catch (JsonProcessingException malformed) {
            throw ApiException.badRequest("json.malformed", "$");
        }
    }

    /** Refuses any other key, so that a typo is not ignored. */
    public void allowOnlyKeys(String... keys) {
        List<String> known = List.of(keys);
        if (object.properties().stream().anyMatch(field -> !known.contains(field.getKey()))) {
            throw ApiException.badRequest("json.unknownKey", path, String.join(", ", known));
        }
    }

    public boolean has(String key) {
        return object.hasNonNull(key);
    }

    /** Returns null unless the value is a string, for what an error's answer needs before anything is validated. */
    public @Nullable String peekText(String key) {
        return object.path(key).textValue();
    }

    public String text(String key) {
        return field(key, JsonNode::isTextual, "json.notString").textValue();
    }

    public boolean bool(String key) {
        return has(key) && field(key, JsonNode::isBoolean, "json.notBoolean").booleanValue();
    }

    public int integer(String key, int min, int max) {
        JsonNode value = object.path(key);
        if (!value.isInt() || value.intValue() < min || value.intValue() > max) {
            throw ApiException.badRequest("json.notInRange", pathTo(key), min, max);
        }
        return value.intValue();
    }

    List<JsonInput> objects(String key) {
        JsonNode array = field(key, JsonNode::isArray, "json.notArray");
        return IntStream.range(0, array.size())
                .mapToObj(i -> new JsonInput(array.get(i), pathTo(key) + "[" + i + "]"))
                .toList();
    }

    /** Parses a nested object with one of the SDK's readers, and reports its errors under this object's path. */
    public <T> T read(String key, Function<String, T> reader) {
        try {
            return reader.apply(field(key, JsonNode::isObject, "json.notObject").toString());
        } catch (JsonException wrong) {
            throw refused(pathTo(key), wrong);
        }
    }

    /** Reports the SDK's refusal of the object at this path. */
    static ApiException refused(String path, JsonException wrong) {
        return ApiException.badRequest("json.refused", path + wrong.path().substring("$".length()), wrong.problem());
    }

    public String pathTo(String key) {
        return path + "." + key;
    }

    private JsonNode field(String key, Predicate<JsonNode> fits, String errorKey) {
        JsonNode value = object.path(key);
        if (!fits.test(value)) {
            throw ApiException.badRequest(errorKey, pathTo(key));
        }
        return value;
    }
}
