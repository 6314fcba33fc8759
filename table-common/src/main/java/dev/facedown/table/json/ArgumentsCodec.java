package dev.facedown.table.json;

import dev.facedown.table.Rejection;
import dev.facedown.table.internal.json.JsonPrinter;
import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A rejection's arguments: the one object whose keys are not known beforehand. */
final class ArgumentsCodec extends Codec<Map<String, Object>> {
    private static final int MAX_ARGUMENTS = 32;

    static Rejection rejection(String code, Map<String, Object> arguments) {
        Rejection rejection = Rejection.of(code);
        for (Map.Entry<String, Object> argument : arguments.entrySet()) {
            rejection = argument.getValue() instanceof Integer number
                    ? rejection.with(argument.getKey(), number)
                    : rejection.with(argument.getKey(), argument.getValue().toString());
        }
        return rejection;
    }

    @Override
    Map<String, Object> decode(JsonValue node) {
        if (node.members().size() > MAX_ARGUMENTS) {
            throw node.path().problem("there are more than " + MAX_ARGUMENTS + " arguments");
        }
        Map<String, Object> arguments = new LinkedHashMap<>();
        for (int i = 0; i < node.members().size(); i++) {
            String key = node.members().key(i);
            JsonValue value = node.member(key);
            if (value != null) {
                arguments.put(key, value.value() instanceof String word ? word : Codecs.INT.decode(value));
            }
        }
        return arguments;
    }

    @Override
    void encode(Map<String, Object> arguments, JsonWriter out) {
        JsonPrinter.print(arguments, out);
    }

    @Override
    void edit(Map<String, Object> earlier, Map<String, Object> later, Diff diff) {
        Codecs.JSON.edit(write(earlier), write(later), diff);
    }

    @Override
    void describe(SchemaNode schema, Optional<Map<String, Object>> sample) {
        schema.put("type", "object");
    }
}
