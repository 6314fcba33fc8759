package dev.facedown.testkit.schema;

import java.util.Set;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;

/**
 * What a schema's definitions mean, as lines that do not depend on how it is laid out: references are followed.
 *
 * @param values what may stand at each path, such as {@code Update.events[](bidMade).count: integer}
 * @param demands the keys that are required, and the objects that take no other
 */
record Outline(Set<String> values, Set<String> demands) {

    static Outline of(JsonNode schema, Iterable<String> names) {
        Outline outline = new Outline(new TreeSet<>(), new TreeSet<>());
        names.forEach(name -> outline.add(schema, name, schema.get("$defs").path(name)));
        return outline;
    }

    private void add(JsonNode schema, String outer, JsonNode node) {
        JsonNode variant = node.at("/properties/type/const");
        String path = variant.isMissingNode() ? outer : outer + "(" + variant.asString() + ")";
        if (node.has("$ref")) {
            add(schema, path, schema.at(node.get("$ref").asString().substring(1)));
        }
        for (String keyword : Set.of("oneOf", "anyOf", "allOf")) {
            node.path(keyword).forEach(choice -> add(schema, path, choice));
        }
        JsonNode type = node.path("type");
        if (node.has("enum")) {
            values.add(path + ": " + node.get("enum"));
        } else if (type.isArray()) {
            type.forEach(one -> values.add(path + ": " + one.asString()));
        } else if (type.isString()) {
            values.add(path + ": " + type.asString());
        }
        if (node.has("items")) {
            add(schema, path + "[]", node.get("items"));
        }
        node.path("properties").forEachEntry((key, value) -> add(schema, path + "." + key, value));
        node.path("required").forEach(key -> demands.add(path + "." + key.asString() + " is required"));
        JsonNode others = node.path("additionalProperties");
        if (others.isObject()) {
            add(schema, path + ".*", others);
        } else if (!others.asBoolean(true)) {
            demands.add(path + " is closed");
        }
    }
}
