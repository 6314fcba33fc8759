package dev.facedown.examples.web.browser;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.facedown.examples.web.PatchedUpdates;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** One viewer's page, with every frame that the server sent it, and each patch as its update. */
final class Tab {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int MOST_TAB_PRESSES = 60;

    final Page page;
    final List<JsonNode> frames = new ArrayList<>();
    final List<String> faults = new ArrayList<>();
    private String lastKey = "";

    Tab(Page page, String address) {
        this.page = page;
        page.onWebSocket(socket -> {
            PatchedUpdates updates = new PatchedUpdates();
            socket.onFrameReceived(frame -> frames.add(updates.whole(json(frame.text()))));
        });
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                faults.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.url().startsWith(address)) {
                faults.add("requested " + request.url());
            }
        });
    }

    static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (JsonProcessingException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Locator find(String selector) {
        return page.locator(selector);
    }

    Locator button(String name) {
        return page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(name).setExact(true))
                .first();
    }

    /** The controls that would send this type of command now. */
    Locator controls(String type) {
        return find("[data-command=" + type + "]:enabled");
    }

    List<String> commandsOffered() {
        Object types =
                page.evaluate("[...document.querySelectorAll('[data-command]:enabled')].map(c => c.dataset.command)");
        return ((List<?>) types).stream().map(String::valueOf).toList();
    }

    void awaitVersion(int version) {
        find("main[data-version='" + version + "'][aria-busy=false]").waitFor();
    }

    /** The server's view at a version, once its frame has been reported. */
    JsonNode view(int version) {
        page.waitForCondition(() -> frames.stream().anyMatch(frame -> isUpdate(frame, version)));
        return frames.stream()
                .filter(frame -> isUpdate(frame, version))
                .findFirst()
                .orElseThrow()
                .at("/update/view");
    }

    private static boolean isUpdate(JsonNode frame, int version) {
        return frame.path("type").asText().equals("update")
                && frame.at("/update/version").asInt() == version;
    }

    /** The token that the tab has, which is no longer the one in its invitation. */
    String token() {
        return URI.create(page.url()).getFragment();
    }

    List<String> story() {
        return find(".story p").allTextContents();
    }

    /** Presses each key on purpose. The page ignores a shortcut that comes twice at once, so an idle key parts them. */
    void press(String... keys) {
        for (String key : keys) {
            if (key.length() == 1 && key.equals(lastKey)) {
                page.keyboard().press("Pause");
            }
            lastKey = key;
            page.keyboard().press(key);
        }
    }

    /** Presses Tab until the focus is on an element that matches. */
    void tabTo(String selector) {
        find(selector).first().waitFor();
        for (int presses = 0; find(selector).and(find(":focus")).count() == 0; presses++) {
            if (presses == MOST_TAB_PRESSES) {
                throw new AssertionError("Tab never reaches " + selector);
            }
            press("Tab");
        }
    }

    boolean scrollsSideways() {
        return (Boolean) page.evaluate("document.documentElement.scrollWidth > innerWidth");
    }
}
