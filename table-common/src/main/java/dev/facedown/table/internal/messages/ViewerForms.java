package dev.facedown.table.internal.messages;

import dev.facedown.table.Message;
import dev.facedown.table.Viewer;

/** A sentence about its own viewer has a key of its own, since "you" changes more than one word in most languages. */
final class ViewerForms {
    /** For a viewer who is argument 0. */
    static final String YOU = ".you";

    /** For a viewer who is argument 1. */
    static final String TO_YOU = ".toYou";

    private ViewerForms() {}

    /** A sentence that lacks the form names the viewer as it does anyone. */
    static Message choose(Message message, Viewer viewer, Phrasebook book) {
        int index = message.arguments().indexOf(viewer);
        String key = message.key() + (index == 0 ? YOU : index == 1 ? TO_YOU : "");
        return book.has(key) ? Message.of(key, message.arguments().toArray()) : message;
    }
}
