package dev.facedown.suites.schema;

import dev.facedown.suites.GameShapes;
import dev.facedown.suites.Shape;
import dev.facedown.suites.Trees;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The named schemas of one file, each defined when it is first referred to. No name means one thing in Skull and
 * another in Barbarossa, so that both fit in one client.
 */
final class Definitions {
    enum Dialect {
        /** Keeps to what Ajv's strict mode knows, which is neither {@code discriminator} nor {@code int64}. */
        JSON_SCHEMA("#/$defs/"),
        /** Closes no object, so that a view's rules and legal commands are of the classes that a client sends. */
        OPENAPI("#/components/schemas/");

        private final String home;

        Dialect(String home) {
            this.home = home;
        }
    }

    final ObjectNode byName = node();

    private final Dialect dialect;
    private final GameShapes shapes;
    private final String prefix;
    private final Map<String, Shape> defined = new HashMap<>();

    Definitions(GameShapes shapes, Dialect dialect) {
        this.dialect = dialect;
        this.shapes = shapes;
        prefix = capitalised(shapes.game());
    }

    /** Refers to rules or a command, as they are sent. */
    ObjectNode input(Shape.Named shape) {
        return reference(shape, dialect == Dialect.JSON_SCHEMA);
    }

    /** Refers to something that the engine writes. */
    ObjectNode output(Shape.Named shape) {
        return reference(shape, false);
    }

    /** Repeats an output's definition under the name that its codec has, which lacks the game's. */
    void repeatUnderItsOwnName(Shape.Named shape) {
        ObjectNode copy = (ObjectNode) byName.get(name(shape, false)).deepCopy();
        byName.set(shape.name(), copy.put("title", shape.name()));
    }

    private String name(Shape.Named shape, boolean closed) {
        if (shape.equals(shapes.update()) || shape.equals(shapes.result())) {
            return prefix + shape.name();
        }
        // Readers skip unknown keys in a view's rules and commands too, so those need open definitions of their own.
        boolean openTwin =
                dialect == Dialect.JSON_SCHEMA && !closed && shapes.inputs().contains(shape);
        return openTwin ? prefix + "View" + shape.name().substring(prefix.length()) : shape.name();
    }

    private ObjectNode reference(Shape shape, boolean closed) {
        if (shape instanceof Shape.Named named) {
            return define(name(named, closed), named, closed);
        } else if (shape instanceof Shape.ListOf list) {
            return typed("array").set("items", reference(list.item(), closed));
        }
        return switch ((Shape.Scalar) shape) {
            case INTEGER -> typed("integer");
            case LONG ->
                dialect == Dialect.OPENAPI
                        ? typed("integer").put("format", "int64")
                        : typed("integer").put("$comment", "int64");
            case BOOLEAN -> typed("boolean");
            case STRING -> typed("string");
            case ARGUMENTS -> typed("object").set("additionalProperties", define("RejectionArgument", shape, false));
        };
    }

    private ObjectNode define(String name, Shape shape, boolean closed) {
        Shape earlier = defined.putIfAbsent(name, shape);
        if (earlier == null) {
            // OpenAPI Generator copies in what another file defines, and then has only the title to name it by.
            ObjectNode definition = byName.putObject(name).put("title", name);
            if (shape instanceof Shape.Words words) {
                words.words().forEach(definition.put("type", "string").putArray("enum")::add);
            } else if (shape instanceof Shape.Union union) {
                describeUnion(definition, name, union, closed);
            } else if (shape instanceof Shape.Struct struct) {
                describeStruct(definition, struct, closed);
            } else {
                definition
                        .putArray("anyOf")
                        .add(typed("integer"))
                        .add(typed("string"))
                        .add(typed("null"));
            }
        } else if (!earlier.equals(shape)) {
            throw new AssertionError("two different shapes are called " + name);
        }
        return node().put("$ref", dialect.home + name);
    }

    private void describeUnion(ObjectNode definition, String name, Shape.Union union, boolean closed) {
        ArrayNode variants = definition.put("type", "object").putArray("oneOf");
        ObjectNode mapping = node();
        for (Shape.Struct member : union.members()) {
            String variant = name + capitalised(member.name());
            ObjectNode reference = define(variant, member, closed);
            variants.add(reference);
            mapping.set(member.name(), reference.get("$ref"));
            ObjectNode type = byName.get(variant).withObject("/properties/type").put("const", member.name());
            if (dialect == Dialect.OPENAPI) {
                // A generated class then starts with its type set. A validator that fills in defaults must not see it.
                type.put("default", member.name());
            }
        }
        if (dialect == Dialect.OPENAPI) {
            definition.putObject("discriminator").put("propertyName", "type").set("mapping", mapping);
        }
    }

    private void describeStruct(ObjectNode definition, Shape.Struct struct, boolean closed) {
        ObjectNode properties = definition.put("type", "object").putObject("properties");
        for (Shape.Field field : struct.fields()) {
            ObjectNode value = reference(field.shape(), closed);
            if (field.presence() == Shape.Presence.REQUIRED) {
                properties.set(field.key(), value);
                definition.withArrayProperty("required").add(field.key());
            } else {
                properties.set(field.key(), orNull(value, field.shape()));
            }
        }
        // True is the default, but a generated Gson client refuses unknown keys unless it is said.
        definition.put("additionalProperties", !closed);
    }

    private ObjectNode orNull(ObjectNode value, Shape shape) {
        if (value.has("type")) {
            String type = value.get("type").asString();
            value.putArray("type").add(type).add("null");
            return value;
        }
        ObjectNode either = node();
        ArrayNode choices = either.putArray("anyOf");
        if (dialect == Dialect.JSON_SCHEMA) {
            // Without allOf, OpenAPI Generator makes the definition itself nullable, and numbers its other uses.
            ObjectNode wrapper = choices.addObject();
            wrapper.putArray("allOf").add(value);
            if (shape instanceof Shape.Struct) {
                // The wrapper gets a class of its own, which must take unknown keys too.
                wrapper.put("type", "object").put("additionalProperties", true);
            }
        } else {
            choices.add(value);
        }
        choices.add(typed("null"));
        return either;
    }

    private static ObjectNode typed(String type) {
        return node().put("type", type);
    }

    private static ObjectNode node() {
        return Trees.MAPPER.createObjectNode();
    }

    private static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }
}
