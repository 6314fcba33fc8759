package dev.facedown.examples.web.browser;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds every mention of a disc's face in some frames, and reports those that their viewer may not know. */
final class SkullSecrets {
    private static final Pattern SECRET_SENTENCE = Pattern.compile("(placed|lost) a (flower|skull)");

    private final int viewer;
    private final List<String> leaks = new ArrayList<>();
    private boolean addressedToViewer;

    private SkullSecrets(int viewer) {
        this.viewer = viewer;
    }

    /** For a spectator, pass a {@code viewer} that is no seat's index. */
    static List<String> leaks(List<JsonNode> frames, int viewer) {
        SkullSecrets secrets = new SkullSecrets(viewer);
        for (JsonNode frame : frames) {
            if (frame.path("type").asText().equals("hello")) {
                secrets.addressedToViewer = frame.path("seat").asInt(-1) == viewer;
            }
            secrets.search("frame", frame);
        }
        return secrets.leaks;
    }

    private void search(String key, JsonNode node) {
        String type = node.path("type").asText();
        if (key.equals("game") || type.equals("discFlipped")) {
            return;
        }
        if (type.equals("discPlaced") || type.equals("discLost")) {
            int seat = node.get("seat").asInt();
            report(node.has("disc") && seat != viewer, type + " of seat " + seat);
        } else if (key.equals("seats") && node.path(0).has("stack")) {
            searchStacks(node);
        } else if (List.of("hand", "lost", "legal").contains(key)) {
            report(!node.isEmpty() && !addressedToViewer, key);
        } else if (node.isTextual()) {
            String text = node.asText();
            boolean own = addressedToViewer && text.startsWith("You ");
            report(text.equals("flower") || text.equals("skull"), "a face under " + key);
            report(SECRET_SENTENCE.matcher(text).find() && !own, text);
        } else if (node.isArray()) {
            node.forEach(element -> search(key, element));
        } else {
            node.properties().forEach(field -> search(field.getKey(), field.getValue()));
        }
    }

    private void searchStacks(JsonNode seats) {
        for (int seat = 0; seat < seats.size(); seat++) {
            JsonNode stack = seats.get(seat).get("stack");
            int faceDown = stack.size() - seats.get(seat).get("flipped").asInt();
            for (int height = 0; height < faceDown; height++) {
                report(seat != viewer && !stack.get(height).asText().equals("hidden"), "stack of seat " + seat);
            }
        }
    }

    private void report(boolean leaked, String what) {
        if (leaked) {
            leaks.add(what);
        }
    }
}
