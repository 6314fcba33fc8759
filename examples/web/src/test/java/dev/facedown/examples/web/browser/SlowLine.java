package dev.facedown.examples.web.browser;

import java.util.ArrayDeque;
import java.util.Queue;

/** Holds each of a tab's commands back until the test lets it reach the server. */
final class SlowLine {
    private final Tab tab;
    private final Queue<Runnable> held = new ArrayDeque<>();

    SlowLine(Tab tab) {
        this.tab = tab;
        tab.page.routeWebSocket("**/api/socket", page -> {
            var server = page.connectToServer();
            page.onMessage(frame -> {
                String text = frame.text();
                if (Tab.json(text).has("command")) {
                    held.add(() -> server.send(text));
                } else {
                    server.send(text);
                }
            });
        });
    }

    void deliver() {
        tab.page.waitForCondition(() -> !held.isEmpty());
        held.remove().run();
    }
}
