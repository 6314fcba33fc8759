package dev.facedown.table.json;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

final class WordCodec<T extends Enum<T>> extends Codec<T> {
    private static final Pattern JOINT = Pattern.compile("_(.)");

    final String name;
    final List<T> constants;
    final List<String> words;

    WordCodec(String name, List<T> constants) {
        this.name = name;
        this.constants = constants;
        this.words = constants.stream().map(WordCodec::camelCase).toList();
    }

    private static String camelCase(Enum<?> constant) {
        return JOINT.matcher(constant.name().toLowerCase(Locale.ROOT))
                .replaceAll(joint -> joint.group(1).toUpperCase(Locale.ROOT));
    }

    @Override
    T decode(Node node) {
        int index = words.indexOf(node.string());
        if (index < 0) {
            throw node.path().problem("expected one of " + words);
        }
        return constants.get(index);
    }

    @Override
    Object encode(T value) {
        return words.get(constants.indexOf(value));
    }
}
