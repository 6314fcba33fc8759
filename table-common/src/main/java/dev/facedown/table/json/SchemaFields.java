package dev.facedown.table.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Runs an object's description a third way, beside reading and writing: to note each field's schema and default. */
final class SchemaFields<T> implements Fields<T> {
    private final T defaults;
    private final SchemaNode schema;
    private final Map<String, Object> properties = new LinkedHashMap<>();
    private final List<String> required = new ArrayList<>();

    private SchemaFields(T defaults, SchemaNode schema) {
        this.defaults = defaults;
        this.schema = schema;
    }

    static <T> void describe(Function<Fields<T>, T> description, T defaults, SchemaNode schema) {
        SchemaFields<T> fields = new SchemaFields<>(defaults, schema);
        T unused = description.apply(fields);
        schema.put("properties", fields.properties).put("additionalProperties", false);
        if (!fields.required.isEmpty()) {
            schema.put("required", fields.required);
        }
    }

    @Override
    public <F> F field(String key, Codec<F> codec, Function<T, F> getter) {
        required.add(key);
        return field(key, codec, getter, getter.apply(defaults));
    }

    @Override
    public <F> F field(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
        return optional(key, codec, getter.andThen(Optional::of)).orElse(fallback);
    }

    @Override
    public <F> F unlessDefault(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
        return field(key, codec, getter, fallback);
    }

    @Override
    public <F> Optional<F> optional(String key, Codec<F> codec, Function<T, Optional<F>> getter) {
        Optional<F> value = getter.apply(defaults);
        SchemaNode property = schema.named(key);
        codec.describe(property, value);
        value.ifPresent(usual -> property.put("default", codec.write(usual).tree()));
        properties.put(key, property.keywords());
        return value;
    }

    @Override
    public <F> void derived(String key, Codec<F> codec, Function<T, F> getter) {
        properties.put(key, Map.of("readOnly", true));
    }
}
