package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** An object. Its one description is run both ways: with {@code Reading} fields, and with {@code Writing} ones. */
final class ObjectCodec<T> extends Codec<T> {
    /** For the schemas, which tests write from the codecs. */
    final String name;

    private final Function<Fields<T>, T> description;

    ObjectCodec(String name, Function<Fields<T>, T> description) {
        this.name = name;
        this.description = description;
    }

    @Override
    T decode(JsonValue node) {
        Map<?, ?> members = node.members();
        Reading<T> fields = new Reading<>(node, new ArrayList<>());
        T value = node.build(() -> description.apply(fields));
        if (node.strict()) {
            for (Object key : members.keySet()) {
                if (!fields.keys().contains(key.toString())) {
                    throw node.path().key(key.toString()).problem("the key is unknown; known are " + fields.keys());
                }
            }
        }
        return value;
    }

    @Override
    Object encode(T value) {
        Writing<T> fields = new Writing<>(value, new LinkedHashMap<>());
        T unused = description.apply(fields);
        return fields.members();
    }

    @Override
    void describe(SchemaNode schema, Optional<T> sample) {
        schema.put("type", "object");
        sample.ifPresent(value -> SchemaFields.describe(description, value, schema));
    }

    private record Reading<T>(JsonValue node, List<String> keys) implements Fields<T> {
        @Override
        public <F> F field(String key, Codec<F> codec, Function<T, F> getter) {
            keys.add(key);
            return codec.decode(node.required(key));
        }

        @Override
        public <F> F field(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
            return optional(key, codec, getter.andThen(Optional::of)).orElse(fallback);
        }

        @Override
        public <F> Optional<F> optional(String key, Codec<F> codec, Function<T, Optional<F>> getter) {
            keys.add(key);
            JsonValue member = node.member(key);
            return member == null ? Optional.empty() : Optional.of(codec.decode(member));
        }

        @Override
        public <F> void derived(String key, Codec<F> codec, Function<T, F> getter) {
            keys.add(key);
        }

        @Override
        public <R> R blaming(String key, Supplier<R> step) {
            return new JsonValue(node.value(), node.path().key(key), node.strict()).build(step);
        }
    }

    private record Writing<T>(T value, Map<String, Object> members) implements Fields<T> {
        @Override
        public <F> F field(String key, Codec<F> codec, Function<T, F> getter) {
            F field = getter.apply(value);
            members.put(key, codec.encode(field));
            return field;
        }

        @Override
        public <F> F field(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
            return field(key, codec, getter);
        }

        @Override
        public <F> Optional<F> optional(String key, Codec<F> codec, Function<T, Optional<F>> getter) {
            Optional<F> field = getter.apply(value);
            field.ifPresent(present -> members.put(key, codec.encode(present)));
            return field;
        }

        @Override
        public <F> void derived(String key, Codec<F> codec, Function<T, F> getter) {
            field(key, codec, getter);
        }
    }
}
