package dev.facedown.suites;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Rewrites JSON with Jackson, independently of our parser: respelled as other software would, or damaged. */
public final class Trees {
    public static final JsonMapper MAPPER = JsonMapper.builder().build();

    private static final List<String> ODD_VALUES = List.of(
            "null",
            "true",
            "0",
            "1",
            "2",
            "3",
            "-1",
            "7",
            "12",
            "64",
            "2147483647",
            "2147483648",
            "1.5",
            "\"\"",
            "\"x\"",
            "[]",
            "{}",
            "[0]");
    private static final String ODD_CHARACTERS = "{}[]\",:\\0123456789-+.eEtfnu \n\0\uD800é";

    private Trees() {}

    /** Returns the same document with shuffled keys, 3.0 for 3, spaces, and escapes for all but ASCII. */
    public static String respelled(String json, Random random) {
        return " "
                + MAPPER.writer()
                        .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                        .withDefaultPrettyPrinter()
                        .writeValueAsString(respelled(MAPPER.readTree(json), random))
                        .replaceAll("\\s*\n\\s*", " ");
    }

    private static JsonNode respelled(JsonNode node, Random random) {
        if (node instanceof ObjectNode object) {
            List<String> keys = new ArrayList<>(object.propertyNames());
            Collections.shuffle(keys, random);
            ObjectNode shuffled = MAPPER.createObjectNode();
            keys.forEach(key -> shuffled.set(key, respelled(object.get(key), random)));
            return shuffled;
        } else if (node instanceof ArrayNode array) {
            ArrayNode items = MAPPER.createArrayNode();
            array.forEach(item -> items.add(respelled(item, random)));
            return items;
        }
        return node.isInt() && random.nextBoolean() ? MAPPER.getNodeFactory().numberNode(node.asDouble()) : node;
    }

    /** Returns well-formed JSON with one value removed, replaced by an odd one, or copied from elsewhere in it. */
    public static String withAnotherValue(String json, Random random) {
        JsonNode root = MAPPER.readTree(json);
        List<JsonNode> all = new ArrayList<>();
        collect(root, all);
        List<JsonNode> parents = all.stream().filter(node -> !node.isEmpty()).toList();
        if (parents.isEmpty()) {
            return json;
        }
        JsonNode parent = parents.get(random.nextInt(parents.size()));
        JsonNode value = random.nextBoolean()
                ? all.get(random.nextInt(all.size())).deepCopy()
                : MAPPER.readTree(ODD_VALUES.get(random.nextInt(ODD_VALUES.size())));
        int index = random.nextInt(parent.size());
        boolean remove = random.nextInt(4) == 0;
        if (parent instanceof ObjectNode object) {
            String key = List.copyOf(object.propertyNames()).get(index);
            JsonNode unused = remove ? object.remove(key) : object.set(key, value);
        } else if (parent instanceof ArrayNode array) {
            JsonNode unused = remove ? array.remove(index) : array.set(index, value);
        }
        return root.toString();
    }

    /** Returns the JSON once for each key that holds a list, with the first such list's first item repeated. */
    static List<String> withALongerList(String json, int repeats) {
        JsonNode root = MAPPER.readTree(json);
        List<JsonNode> all = new ArrayList<>();
        collect(root, all);
        Map<String, String> byKey = new TreeMap<>();
        for (JsonNode parent : all) {
            parent.forEachEntry((key, value) -> {
                if (value instanceof ArrayNode list && !list.isEmpty() && !byKey.containsKey(key)) {
                    ObjectNode object = (ObjectNode) parent;
                    object.putArray(key)
                            .addAll(Collections.nCopies(repeats, list.get(0)))
                            .addAll(list);
                    byKey.put(key, root.toString());
                    object.set(key, list);
                }
            });
        }
        return List.copyOf(byKey.values());
    }

    private static void collect(JsonNode node, List<JsonNode> all) {
        all.add(node);
        node.forEach(child -> collect(child, all));
    }

    /** Returns the text with a character changed, dropped or added, or cut short. */
    public static String withAnotherCharacter(String text, Random random) {
        int at = random.nextInt(text.length());
        char odd = ODD_CHARACTERS.charAt(random.nextInt(ODD_CHARACTERS.length()));
        return switch (random.nextInt(4)) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + text.substring(at + 1);
            case 2 -> text.substring(0, at) + odd + text.substring(at);
            default -> text.substring(0, at) + odd + text.substring(at + 1);
        };
    }
}
