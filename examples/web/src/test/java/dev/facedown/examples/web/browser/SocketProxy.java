package dev.facedown.examples.web.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.WebSocketRoute;
import dev.facedown.examples.web.PatchedUpdates;
import java.util.ArrayList;
import java.util.List;

/** Stands between a tab and the server, to lose messages and cut the connection at a chosen moment. */
final class SocketProxy {
    final List<JsonNode> sent = new ArrayList<>();
    final List<JsonNode> received = new ArrayList<>();
    boolean losesCommands;
    boolean losesAnswers;
    private boolean cut;
    private WebSocketRoute toPage;
    private WebSocketRoute toServer;

    SocketProxy(Tab tab) {
        tab.page.routeWebSocket("**/api/socket", this::connect);
    }

    private void connect(WebSocketRoute page) {
        if (cut) {
            page.close();
            return;
        }
        WebSocketRoute server = page.connectToServer();
        page.onMessage(frame -> {
            sent.add(Tab.json(frame.text()));
            if (!losesCommands) {
                server.send(frame.text());
            }
        });
        PatchedUpdates updates = new PatchedUpdates();
        server.onMessage(frame -> {
            if (!losesAnswers && page.equals(toPage)) {
                received.add(updates.whole(Tab.json(frame.text())));
                page.send(frame.text());
            }
        });
        toPage = page;
        toServer = server;
    }

    /** Speaks for the server, in JSON with single quotes. */
    void tell(String message) {
        toPage.send(message.replace('\'', '"'));
    }

    /** Closes the socket as a server does when trying again is pointless. */
    void turnAway() {
        toPage.close(new WebSocketRoute.CloseOptions().setCode(1008));
    }

    void cut() {
        cut = true;
        toPage.close();
        toServer.close();
        toPage = null;
    }

    void restore() {
        cut = false;
        losesCommands = false;
        losesAnswers = false;
    }

    static JsonNode last(String type, List<JsonNode> messages) {
        List<JsonNode> found = ofType(type, messages);
        return found.get(found.size() - 1);
    }

    static List<JsonNode> ofType(String type, List<JsonNode> messages) {
        return messages.stream()
                .filter(message -> message.get("type").asText().equals(type))
                .toList();
    }
}
