package dev.facedown.examples.web.browser;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;

/** Types into the focused field as an input method does. */
final class Ime {
    private final CDPSession chromium;

    Ime(Tab tab) {
        chromium = tab.page.context().newCDPSession(tab.page);
    }

    /** Replaces the text being composed. If the page broke the composition off, this adds to the field instead. */
    void compose(String text) {
        JsonObject composition = new JsonObject();
        composition.addProperty("text", text);
        composition.addProperty("selectionStart", text.length());
        composition.addProperty("selectionEnd", text.length());
        chromium.send("Input.imeSetComposition", composition);
    }

    void commit(String text) {
        JsonObject insertion = new JsonObject();
        insertion.addProperty("text", text);
        chromium.send("Input.insertText", insertion);
    }
}
