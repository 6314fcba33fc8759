package dev.facedown.table.json;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** One object of a JSON Schema, which a codec is filling in. It starts with its title and its description. */
final class SchemaNode {
    private final Map<String, Object> keywords = new LinkedHashMap<>();
    private final Map<String, Object> definitions;
    private final Map<String, String> texts;

    /** What the keys of this node's texts begin with. */
    private final String prefix;

    private SchemaNode(Map<String, Object> definitions, Map<String, String> texts, String prefix) {
        this.definitions = definitions;
        this.texts = texts;
        this.prefix = prefix;
    }

    static <T> Map<String, Object> document(Codec<T> codec, T defaults, Map<String, String> texts) {
        SchemaNode root = new SchemaNode(new LinkedHashMap<>(), texts, "");
        root.put("$schema", "https://json-schema.org/draft/2020-12/schema").titled();
        codec.describe(root, Optional.of(defaults));
        return (root.definitions.isEmpty() ? root : root.put("$defs", root.definitions)).keywords;
    }

    /** Returns a node for one of this one's fields or words. */
    SchemaNode named(String name) {
        return new SchemaNode(definitions, texts, prefix + name + ".").titled();
    }

    /** Returns a node for this array's items, whose words have their titles under the array's own key. */
    SchemaNode item() {
        return new SchemaNode(definitions, texts, prefix);
    }

    private SchemaNode titled() {
        for (String keyword : new String[] {"title", "description"}) {
            String text = texts.get(prefix + keyword);
            if (text != null) {
                put(keyword, text);
            }
        }
        return this;
    }

    SchemaNode put(String keyword, Object value) {
        keywords.put(keyword, value);
        return this;
    }

    /** Marks this as a value of a named kind, for which a form may have a control of its own. */
    SchemaNode referTo(String name, String type) {
        definitions.put(name, Map.of("type", type));
        return put("$ref", "#/$defs/" + name);
    }

    Map<String, Object> keywords() {
        return keywords;
    }
}
