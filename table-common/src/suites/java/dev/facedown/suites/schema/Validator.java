package dev.facedown.suites.schema;

import com.networknt.schema.InputFormat;
import com.networknt.schema.OutputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Validates against a schema's root or one of its definitions, with a library that is not ours. */
public final class Validator {
    private static final String ADDRESS = "urn:facedown:schema";

    private final SchemaRegistry registry;
    private final Map<String, Schema> byPointer = new HashMap<>();

    public Validator(JsonNode schema) {
        registry = SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_2020_12, builder -> builder.schemas(Map.of(ADDRESS, schema.toString())));
    }

    public boolean accepts(String definition, String text) {
        return acceptsAt("#/$defs/" + definition, text);
    }

    boolean rootAccepts(String text) {
        return acceptsAt("", text);
    }

    private boolean acceptsAt(String pointer, String text) {
        return byPointer
                .computeIfAbsent(pointer, unused -> registry.getSchema(SchemaLocation.of(ADDRESS + pointer)))
                .validate(text, InputFormat.JSON, OutputFormat.BOOLEAN);
    }
}
