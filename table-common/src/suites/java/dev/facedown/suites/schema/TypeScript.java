package dev.facedown.suites.schema;

import static java.util.stream.Collectors.joining;

import dev.facedown.suites.GameShapes;
import dev.facedown.suites.Shape;
import java.util.LinkedHashMap;
import java.util.Map;

/** Declares what the engine writes, so with no null and with every derived field: programs rely on both. */
final class TypeScript {
    private TypeScript() {}

    static String declarations(GameShapes shapes) {
        Map<String, Shape.Named> byName = new LinkedHashMap<>();
        shapes.inputs().forEach(shape -> shape.collect(byName));
        shapes.outputs().forEach(shape -> shape.collect(byName));
        return "// Facedown's JSON for " + shapes.game() + ". Generated from its codecs: do not edit.\n\n"
                + byName.values().stream().map(TypeScript::declaration).collect(joining("\n"));
    }

    private static String declaration(Shape.Named shape) {
        if (shape instanceof Shape.Struct struct) {
            return struct.fields().stream()
                    .map(field -> "  " + field(field) + ";\n")
                    .collect(joining("", "export interface " + shape.name() + " {\n", "}\n"));
        }
        String body = shape instanceof Shape.Words words
                ? words.words().stream().collect(joining("\" | \"", " \"", "\""))
                : ((Shape.Union) shape)
                        .members().stream().map(TypeScript::member).collect(joining());
        return "export type " + shape.name() + " =" + body + ";\n";
    }

    private static String member(Shape.Struct member) {
        return member.fields().stream()
                .skip(1)
                .map(field -> "; " + field(field))
                .collect(joining("", "\n  | { type: \"" + member.name() + "\"", " }"));
    }

    private static String field(Shape.Field field) {
        return field.key() + (field.presence() == Shape.Presence.OPTIONAL ? "?: " : ": ") + type(field.shape());
    }

    private static String type(Shape shape) {
        if (shape instanceof Shape.Named named) {
            return named.name();
        } else if (shape instanceof Shape.ListOf list) {
            return type(list.item()) + "[]";
        }
        return switch ((Shape.Scalar) shape) {
            case INTEGER, LONG -> "number";
            case BOOLEAN -> "boolean";
            case STRING -> "string";
            case ARGUMENTS -> "Record<string, number | string>";
        };
    }
}
