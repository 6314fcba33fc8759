package dev.facedown.suites;

import static dev.facedown.suites.Internals.field;

import dev.facedown.suites.Shape.Presence;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Finds the shape of a codec's JSON, by running its description on made-up values. */
final class Shapes {
    private Shapes() {}

    static Shape of(Codec<?> codec) {
        return switch (codec.getClass().getSimpleName()) {
            case "MappedCodec" -> of(part(codec, "written"));
            case "ListCodec" -> new Shape.ListOf(of(part(codec, "item")));
            case "EnumCodec" -> new Shape.Words(name(codec), words(codec));
            case "ObjectCodec" -> object(codec);
            case "Family" ->
                new Shape.Union(name(codec), members(codec).map(Shapes::member).toList());
            case "ArgumentsCodec" -> Shape.Scalar.ARGUMENTS;
            default -> scalar(codec);
        };
    }

    private static Shape.Scalar scalar(Codec<?> codec) {
        if (codec == Codecs.LONG) {
            return Shape.Scalar.LONG;
        }
        return Shape.Scalar.valueOf(schema(codec).get("type").asString().toUpperCase(Locale.ROOT));
    }

    private static Object scalarExample(Codec<?> codec) {
        return switch (scalar(codec)) {
            case BOOLEAN -> false;
            case STRING -> "a";
            default -> {
                JsonNode range = schema(codec);
                long one = Math.min(
                        Math.max(1, range.path("minimum").asLong(1)),
                        range.path("maximum").asLong(1));
                yield codec.read(Json.parse(Long.toString(one)));
            }
        };
    }

    @SuppressWarnings("unchecked") // A scalar's schema needs no value of its type.
    private static JsonNode schema(Codec<?> scalar) {
        return Trees.MAPPER.readTree(
                ((Codec<Object>) scalar).schema("", Map.of()).text());
    }

    private static Shape.Struct object(Codec<?> codec) {
        Noting<Object> fields = new Noting<>(new ArrayList<>());
        attempt(() -> function(codec, "description").apply(fields));
        return new Shape.Struct(name(codec), fields.noted());
    }

    /** A member's own codec calls its {@code type} derived, but the family reads it. */
    private static Shape.Struct member(Codec<?> codec) {
        List<Shape.Field> fields = new ArrayList<>(object(codec).fields());
        fields.set(0, new Shape.Field("type", Shape.Scalar.STRING, Presence.REQUIRED));
        return new Shape.Struct(name(codec), fields);
    }

    @SuppressWarnings("unchecked") // Each branch makes a value of its codec's type.
    private static <T> T example(Codec<T> codec) {
        return (T)
                switch (codec.getClass().getSimpleName()) {
                    case "MappedCodec" -> attempt(() -> function(codec, "read").apply(example(part(codec, "written"))));
                    case "ListCodec" -> List.of();
                    case "EnumCodec" -> ((List<?>) field(codec, "constants")).get(0);
                    case "ObjectCodec" ->
                        attempt(() -> function(codec, "description").apply(new Noting<>(new ArrayList<>())));
                    case "Family" -> example(members(codec).findFirst().orElseThrow());
                    case "ArgumentsCodec" -> Map.of();
                    default -> scalarExample(codec);
                };
    }

    private static String name(Codec<?> codec) {
        return (String) field(codec, "name");
    }

    private static List<String> words(Codec<?> codec) {
        return ((List<?>) field(codec, "words"))
                .stream().map(String.class::cast).toList();
    }

    private static Stream<Codec<?>> members(Codec<?> family) {
        return ((List<?>) field(family, "members")).stream().map(member -> part(member, "codec"));
    }

    private static Codec<?> part(Object owner, String name) {
        return (Codec<?>) field(owner, name);
    }

    @SuppressWarnings("unchecked") // It is given only what its own codec would give it.
    private static Function<Object, Object> function(Codec<?> codec, String name) {
        return (Function<Object, Object>) field(codec, name);
    }

    /**
     * A constructor may refuse made-up values. If that hides a field, a test finds its key undeclared in real output.
     */
    private static <T> T attempt(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (RuntimeException refused) {
            return null;
        }
    }

    private record Noting<T>(List<Shape.Field> noted) implements Fields<T> {
        @Override
        public <F> F field(String key, Codec<F> codec, Function<T, F> getter) {
            noted.add(new Shape.Field(key, of(codec), Presence.REQUIRED));
            return example(codec);
        }

        @Override
        public <F> F field(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
            noted.add(new Shape.Field(key, of(codec), Presence.OPTIONAL));
            return fallback;
        }

        @Override
        public <F> Optional<F> optional(String key, Codec<F> codec, Function<T, Optional<F>> getter) {
            noted.add(new Shape.Field(key, of(codec), Presence.OPTIONAL));
            return Optional.empty();
        }

        @Override
        public <F> void derived(String key, Codec<F> codec, Function<T, F> getter) {
            noted.add(new Shape.Field(key, of(codec), Presence.DERIVED));
        }
    }
}
