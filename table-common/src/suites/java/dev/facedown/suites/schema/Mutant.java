package dev.facedown.suites.schema;

import static java.util.Comparator.comparingInt;

import dev.facedown.suites.Shape;
import dev.facedown.suites.Trees;
import dev.facedown.table.JsonException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A real document with one change, on which the engine's reader has ruled.
 *
 * @param name the name of its definition
 * @param change what was done to it
 * @param read whether the reader took it, or else refused it for its shape
 */
record Mutant(String name, String change, String text, boolean read) {
    private static final List<String> VALUES =
            List.of("true", "1", "2.0", "1.5", "\"x\"", "[]", "[0]", "[null]", "{}", "{\"x\":null}", "{\"x\":true}");

    /** A reader's other refusals are about ranges and consistency, which the schemas leave to the rules. */
    private static final Pattern WRONG_SHAPE =
            Pattern.compile(", but found |expected one of |the field is required|the key is unknown");

    /** Changes each field of each kind of object in each way, in the shortest sample that has one, which is quick. */
    static List<Mutant> of(List<Sample> samples, Random random) {
        Walk walk = new Walk(random);
        samples.stream().sorted(comparingInt(sample -> sample.text().length())).forEach(walk::through);
        return walk.mutants;
    }

    private static final class Walk {
        private final List<Mutant> mutants = new ArrayList<>();
        private final Set<List<Object>> visited = new HashSet<>();
        private final Random random;
        private Sample sample;
        private JsonNode root;

        Walk(Random random) {
            this.random = random;
        }

        void through(Sample next) {
            sample = next;
            root = Trees.MAPPER.readTree(next.text());
            visit(next.shape(), root, false);
        }

        private void visit(Shape shape, JsonNode node, boolean inDerived) {
            if (shape instanceof Shape.ListOf list) {
                node.forEach(item -> visit(list.item(), item, inDerived));
            } else if (shape instanceof Shape.Union union) {
                union.members().stream()
                        .filter(member -> member.name().equals(node.get("type").asString()))
                        .forEach(member -> visit(member, node, inDerived));
            } else if (shape instanceof Shape.Struct struct) {
                // Rules and commands are read in one way on their own, and in another inside a view.
                if (visited.add(List.of(struct, sample.isInput()))) {
                    mutate(struct, (ObjectNode) node, inDerived);
                }
                for (Shape.Field field : struct.fields()) {
                    if (node.has(field.key())) {
                        boolean derived = inDerived || field.presence() == Shape.Presence.DERIVED;
                        visit(field.shape(), node.get(field.key()), derived);
                    }
                }
            }
        }

        /** Readers never look at a derived value, but the schemas keep its type for clients, so none is spoiled. */
        private void mutate(Shape.Struct struct, ObjectNode object, boolean inDerived) {
            add("respelled", Trees.respelled(root.toString(), random));
            change("an unknown key", object, "novelty", "[1.5]");
            for (Shape.Field field : struct.fields()) {
                if (!inDerived || field.presence() != Shape.Presence.REQUIRED) {
                    change("an absent field", object, field.key(), null);
                    change("a null", object, field.key(), "null");
                }
                if (!inDerived && field.presence() != Shape.Presence.DERIVED) {
                    change("another value", object, field.key(), VALUES.get(random.nextInt(VALUES.size())));
                }
            }
        }

        private void change(String change, ObjectNode object, String key, String value) {
            JsonNode before = put(object, key, value == null ? null : Trees.MAPPER.readTree(value));
            add(change, root.toString());
            put(object, key, before);
        }

        private static JsonNode put(ObjectNode object, String key, JsonNode value) {
            return value == null ? object.remove(key) : object.replace(key, value);
        }

        private void add(String change, String text) {
            try {
                sample.reader().accept(text);
                mutants.add(new Mutant(sample.name(), change, text, true));
            } catch (JsonException refusal) {
                if (WRONG_SHAPE.matcher(refusal.getMessage()).find()) {
                    mutants.add(new Mutant(sample.name(), change, text, false));
                }
            }
        }
    }
}
