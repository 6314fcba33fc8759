package dev.facedown.table.json;

import dev.facedown.testkit.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Finds the shape of a codec's JSON, by running its description on made-up values. */
public final class Shapes {
    private static final Map<Codec<?>, Object> EXAMPLES =
            Map.of(Codecs.INT, 1, Codecs.LONG, 1L, Codecs.BOOLEAN, false, Codecs.STRING, "a");

    private Shapes() {}

    public static Shape of(Codec<?> codec) {
        if (codec instanceof MappedCodec<?, ?> mapped) {
            return of(mapped.written);
        } else if (codec instanceof ListCodec<?> list) {
            return new Shape.ListOf(of(list.item));
        } else if (codec instanceof WordCodec<?> words) {
            return new Shape.Words(words.name, words.words);
        } else if (codec instanceof ObjectCodec<?> object) {
            return object(object);
        } else if (codec instanceof Family<?> family) {
            return new Shape.Union(
                    family.name,
                    family.members.stream()
                            .map(member -> object(member.codec()))
                            .toList());
        } else if (codec instanceof ArgumentsCodec) {
            return Shape.Scalar.ARGUMENTS;
        } else if (codec == Codecs.STRING) {
            return Shape.Scalar.STRING;
        }
        return codec == Codecs.BOOLEAN ? Shape.Scalar.BOOLEAN : Shape.Scalar.INTEGER;
    }

    private static <T> Shape.Struct object(ObjectCodec<T> codec) {
        Noting<T> fields = new Noting<>(new ArrayList<>());
        attempt(() -> codec.description.apply(fields));
        return new Shape.Struct(codec.name, fields.noted());
    }

    @SuppressWarnings("unchecked")
    private static <T> T example(Codec<T> codec) {
        if (codec instanceof MappedCodec<?, T> mapped) {
            return mappedExample(mapped);
        } else if (codec instanceof ListCodec<?>) {
            return (T) List.of();
        } else if (codec instanceof ArgumentsCodec) {
            return (T) Map.of();
        } else if (codec instanceof WordCodec<?> words) {
            return (T) words.constants.get(0);
        } else if (codec instanceof ObjectCodec<T> object) {
            return attempt(() -> object.description.apply(new Noting<>(new ArrayList<>())));
        } else if (codec instanceof Family<T> family) {
            return example(family.members.get(0).codec());
        }
        return (T) EXAMPLES.get(codec);
    }

    private static <W, T> T mappedExample(MappedCodec<W, T> mapped) {
        return attempt(() -> mapped.read.apply(example(mapped.written)));
    }

    /** A constructor may refuse made-up values. If that hides a field, real output fails the closed schema. */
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
            derived(key, codec, getter);
            return example(codec);
        }

        @Override
        public <F> F field(String key, Codec<F> codec, Function<T, F> getter, F fallback) {
            noted.add(new Shape.Field(key, of(codec), false));
            return fallback;
        }

        @Override
        public <F> Optional<F> optional(String key, Codec<F> codec, Function<T, Optional<F>> getter) {
            noted.add(new Shape.Field(key, of(codec), false));
            return Optional.empty();
        }

        @Override
        public <F> void derived(String key, Codec<F> codec, Function<T, F> getter) {
            noted.add(new Shape.Field(key, of(codec), true));
        }
    }
}
