package dev.facedown.examples.web.browser;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Holds each of a tab's commands back until the test lets it reach the server. */
final class SlowLine {
    private final Tab tab;

    /** By id, since a page on a busy machine may replace its socket and send a command again. */
    private final Map<String, Runnable> held = new LinkedHashMap<>();

    private final Set<String> delivered = new HashSet<>();

    SlowLine(Tab tab) {
        this.tab = tab;
        tab.page.routeWebSocket("**/api/socket", page -> {
            var server = page.connectToServer();
            page.onMessage(frame -> {
                String text = frame.text();
                JsonNode message = Tab.json(text);
                if (message.has("command")
                        && !delivered.contains(message.get("id").asText())) {
                    held.put(message.get("id").asText(), () -> server.send(text));
                } else {
                    server.send(text);
                }
            });
        });
    }

    void deliver() {
        tab.page.waitForCondition(() -> !held.isEmpty());
        String id = held.keySet().iterator().next();
        delivered.add(id);
        held.remove(id).run();
    }
}
