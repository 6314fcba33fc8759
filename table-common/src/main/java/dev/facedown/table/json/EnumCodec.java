package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonPrinter;
import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An enum, as the names of its constants in camel case. */
final class EnumCodec<T extends Enum<T>> extends Codec<T> {
    /** For the schemas, which tests write from the codecs. */
    final String name;

    private final List<T> constants;
    private final List<String> words;
    private final char[][] spellings;

    EnumCodec(String name, List<T> constants) {
        this.name = name;
        this.constants = constants;
        this.words = constants.stream().map(EnumCodec::camelCase).toList();
        this.spellings = words.stream().map(JsonPrinter::spell).toArray(char[][]::new);
    }

    private static String camelCase(Enum<?> constant) {
        StringBuilder word = new StringBuilder(constant.name().toLowerCase(Locale.ROOT));
        for (int i = 0; i < word.length() - 1; i++) {
            if (word.charAt(i) == '_') {
                word.deleteCharAt(i).setCharAt(i, Character.toUpperCase(word.charAt(i)));
            }
        }
        return word.toString();
    }

    @Override
    T decode(JsonValue node) {
        int index = words.indexOf(node.string());
        if (index < 0) {
            throw node.path().problem("expected one of " + words);
        }
        return constants.get(index);
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // It is only a first guess: nearly every codec has all the constants, in order.
    void encode(T value, JsonWriter out) {
        int ordinal = value.ordinal();
        boolean inOrder = ordinal < constants.size() && constants.get(ordinal) == value;
        out.verbatim(spellings[inOrder ? ordinal : constants.indexOf(value)]);
    }

    /** The words stand twice, since {@code enum} is what every tool reads, and only {@code oneOf} can hold titles. */
    @Override
    void describe(SchemaNode schema, Optional<T> sample) {
        List<?> titled = words.stream()
                .map(word -> schema.named(word).put("const", word).keywords())
                .toList();
        schema.put("type", "string").put("enum", words).put("oneOf", titled);
    }
}
