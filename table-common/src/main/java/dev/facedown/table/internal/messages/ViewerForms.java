package dev.facedown.table.internal.messages;

import dev.facedown.table.Message;
import dev.facedown.table.Viewer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** A sentence about its own viewer has a key of its own, since "you" changes more than one word in most languages. */
final class ViewerForms {
    /** For a viewer who is argument 0. */
    static final String YOU = ".you";

    /** For a viewer who is argument 1. */
    static final String TO_YOU = ".toYou";

    private final Map<String, String> you;
    private final Map<String, String> toYou;

    ViewerForms(Set<String> keys) {
        this.you = byPlainKey(keys, YOU);
        this.toYou = byPlainKey(keys, TO_YOU);
    }

    private static Map<String, String> byPlainKey(Set<String> keys, String form) {
        Map<String, String> forms = new HashMap<>();
        for (String key : keys) {
            if (key.endsWith(form)) {
                forms.put(key.substring(0, key.length() - form.length()), key);
            }
        }
        return forms;
    }

    /** A sentence that lacks the form names the viewer as it does anyone. */
    String keyFor(Message message, Viewer viewer) {
        String key = message.key();
        int index = message.arguments().indexOf(viewer);
        return index == 0 ? you.getOrDefault(key, key) : index == 1 ? toYou.getOrDefault(key, key) : key;
    }
}
