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
    private int timedOut;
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
                JsonNode message = updates.whole(Tab.json(frame.text()));
                received.add(message);
                page.send(timedOut > 0 && message.has("update") ? withTimeOut(message) : frame.text());
            }
        });
        toPage = page;
        toServer = server;
    }

    /** Speaks for the server, in JSON with single quotes. */
    void tell(String message) {
        toPage.send(message.replace('\'', '"'));
    }

    /** Reports the move that makes this version as a time-out, so that no test waits for a real clock. */
    void timesOut(int version) {
        timedOut = version;
    }

    private String withTimeOut(JsonNode update) {
        JsonNode told = update.deepCopy();
        if (told.at("/update/version").asInt() == timedOut) {
            told.withObjectProperty("update").put("timedOut", true);
            told.withArrayProperty("sentences").insert(0, "You ran out of time.");
        }
        return told.toString();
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

    /** Leaves the present socket open but dead for good. Only a new one gets through. */
    void abandon() {
        toPage = null;
        restore();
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
