package dev.facedown.testkit;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes a game's JSON Schema and TypeScript declarations from its codecs, so that they cannot drift apart. */
final class Declarations {
    final String game;
    final String commandName;
    final String rulesName;
    private final Map<String, Shape.Named> shapes = new LinkedHashMap<>();

    Declarations(Subject<?, ?, ?> subject) {
        game = Internals.name(subject.game());
        Shape.Named rules = (Shape.Named) Shapes.of(subject.rulesCodec());
        Shape.Named commands = (Shape.Named) Shapes.of(Internals.commands(subject.game()));
        rulesName = rules.name();
        commandName = commands.name();
        List.of(
                        rules,
                        commands,
                        Shapes.of(Internals.updates(subject.game())),
                        Shapes.of(Internals.results(subject.game())))
                .forEach(shape -> shape.collect(shapes));
    }

    /**
     * The published schema allows unknown keys in output. With {@code allClosed} it does not, to find undeclared ones.
     */
    ObjectNode schema(boolean allClosed) {
        ObjectNode schema = Trees.MAPPER.createObjectNode();
        schema.put("$schema", "https://json-schema.org/draft/2020-12/schema");
        schema.put("title", "Facedown's JSON for " + game);
        schema.put("description", "Refer to one of the definitions, such as #/$defs/Update.");
        ObjectNode definitions = schema.putObject("$defs");
        shapes.forEach((name, shape) -> definitions.set(
                name,
                definition(shape, allClosed || Set.of(commandName, rulesName).contains(name))));
        return schema;
    }

    String schemaText() {
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return Trees.MAPPER.writer().with(printer).writeValueAsString(schema(false)) + "\n";
    }

    private static ObjectNode definition(Shape.Named shape, boolean closed) {
        ObjectNode node = Trees.MAPPER.createObjectNode();
        if (shape instanceof Shape.Words words) {
            words.words().forEach(node.putArray("enum")::add);
        } else if (shape instanceof Shape.Union union) {
            ArrayNode members = node.putArray("oneOf");
            for (Shape.Struct member : union.members()) {
                ObjectNode definition = definition(member, closed);
                definition.withObjectProperty("properties").putObject("type").put("const", member.name());
                members.add(definition);
            }
        } else {
            ObjectNode properties = node.put("type", "object").putObject("properties");
            ArrayNode required = node.putArray("required");
            for (Shape.Field field : ((Shape.Struct) shape).fields()) {
                properties.set(field.key(), reference(field.shape()));
                if (field.required()) {
                    required.add(field.key());
                }
            }
            if (closed) {
                node.put("additionalProperties", false);
            }
        }
        return node;
    }

    private static ObjectNode reference(Shape shape) {
        ObjectNode node = Trees.MAPPER.createObjectNode();
        if (shape instanceof Shape.Named named) {
            return node.put("$ref", "#/$defs/" + named.name());
        } else if (shape instanceof Shape.ListOf list) {
            return node.put("type", "array").set("items", reference(list.item()));
        } else if (shape == Shape.Scalar.ARGUMENTS) {
            node.put("type", "object")
                    .putObject("additionalProperties")
                    .putArray("type")
                    .add("integer")
                    .add("string");
            return node;
        }
        return node.put("type", shape == Shape.Scalar.INTEGER ? "integer" : typeScript(shape));
    }

    String typeScript() {
        return "// Facedown's JSON for " + game + ". Generated from its codecs: do not edit.\n\n"
                + shapes.values().stream().map(Declarations::declaration).collect(joining("\n"));
    }

    private static String declaration(Shape.Named shape) {
        if (shape instanceof Shape.Struct struct) {
            return struct.fields().stream()
                    .map(field -> "  " + typeScript(field) + ";\n")
                    .collect(joining("", "export interface " + shape.name() + " {\n", "}\n"));
        }
        String body = shape instanceof Shape.Words words
                ? words.words().stream().collect(joining("\" | \"", " \"", "\""))
                : ((Shape.Union) shape)
                        .members().stream().map(Declarations::member).collect(joining());
        return "export type " + shape.name() + " =" + body + ";\n";
    }

    private static String member(Shape.Struct member) {
        return member.fields().stream()
                .skip(1)
                .map(field -> "; " + typeScript(field))
                .collect(joining("", "\n  | { type: \"" + member.name() + "\"", " }"));
    }

    private static String typeScript(Shape.Field field) {
        return field.key() + (field.required() ? ": " : "?: ") + typeScript(field.shape());
    }

    private static String typeScript(Shape shape) {
        if (shape instanceof Shape.Named named) {
            return named.name();
        } else if (shape instanceof Shape.ListOf list) {
            return typeScript(list.item()) + "[]";
        }
        return switch ((Shape.Scalar) shape) {
            case INTEGER -> "number";
            case BOOLEAN -> "boolean";
            case STRING -> "string";
            case ARGUMENTS -> "Record<string, number | string>";
        };
    }
}
