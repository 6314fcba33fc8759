package dev.facedown.examples.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.json.JsonStructure;
import jakarta.json.spi.JsonProvider;
import java.io.StringReader;

/** Follows one socket's messages, and turns each patch into the update that it stands for, with Eclipse Parsson. */
public final class PatchedUpdates {
    private static final JsonProvider PARSSON = JsonProvider.provider();

    private JsonStructure update;

    public JsonNode whole(JsonNode message) {
        if (message.has("patch")) {
            update = PARSSON.createPatch(parse(message.get("patch")).asJsonArray())
                    .apply(update);
            return ((ObjectNode) message.deepCopy())
                    .put("type", "update")
                    .<ObjectNode>without("patch")
                    .set("update", ApiClient.parse(update.toString()));
        }
        if (message.get("type").asText().equals("update")) {
            update = parse(message.get("update"));
        }
        return message;
    }

    private static JsonStructure parse(JsonNode json) {
        return PARSSON.createReader(new StringReader(json.toString())).read();
    }
}
