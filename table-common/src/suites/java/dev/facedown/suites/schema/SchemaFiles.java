package dev.facedown.suites.schema;

import dev.facedown.suites.GameShapes;
import dev.facedown.suites.Trees;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Puts a game's {@link Definitions} into the two files that its jar ships. */
final class SchemaFiles {
    private SchemaFiles() {}

    static ObjectNode jsonSchema(GameShapes shapes) {
        Definitions definitions = new Definitions(shapes, Definitions.Dialect.JSON_SCHEMA);
        ObjectNode schema = Trees.MAPPER
                .createObjectNode()
                .put("$schema", "https://json-schema.org/draft/2020-12/schema")
                .put("title", title(shapes))
                .put(
                        "description",
                        "Rules, a command, an update, a result, an event or a view."
                                + " To ask for one of them, refer to its definition, such as #/$defs/Update.");
        ArrayNode documents = schema.putArray("anyOf");
        shapes.inputs().forEach(shape -> documents.add(definitions.input(shape)));
        shapes.outputs().forEach(shape -> documents.add(definitions.output(shape)));
        definitions.repeatUnderItsOwnName(shapes.update());
        definitions.repeatUnderItsOwnName(shapes.result());
        return schema.set("$defs", definitions.byName);
    }

    static ObjectNode openApi(GameShapes shapes) {
        Definitions definitions = new Definitions(shapes, Definitions.Dialect.OPENAPI);
        shapes.inputs().forEach(definitions::input);
        shapes.outputs().forEach(definitions::output);
        ObjectNode document = Trees.MAPPER.createObjectNode().put("openapi", "3.1.0");
        document.putObject("info")
                .put("title", title(shapes))
                .put("description", "Models to generate a client from. The routes are the host's own.")
                .put("version", "1");
        document.putObject("paths");
        document.putObject("components").set("schemas", definitions.byName);
        return document;
    }

    static String text(JsonNode file) {
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return Trees.MAPPER.writer().with(printer).writeValueAsString(file) + "\n";
    }

    private static String title(GameShapes shapes) {
        return "Facedown's JSON for " + shapes.game();
    }
}
