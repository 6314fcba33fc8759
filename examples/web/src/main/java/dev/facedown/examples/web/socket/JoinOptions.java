package dev.facedown.examples.web.socket;

import dev.facedown.examples.web.http.JsonInput;
import dev.facedown.examples.web.http.Languages;
import java.util.Locale;

/**
 * What a client asked for when it joined.
 *
 * @param after the last version that it has, or -1
 * @param messages whether it wants each sentence's key and arguments too
 * @param status whether it wants to know who is present, and of pauses
 */
record JoinOptions(boolean patches, Locale language, int after, boolean messages, boolean status) {

    static JoinOptions of(JsonInput join) {
        join.allowOnlyKeys("type", "token", "after", "language", "patches", "messages", "status");
        return new JoinOptions(
                join.bool("patches"),
                Languages.of(join),
                join.has("after") ? join.integer("after", -1, Integer.MAX_VALUE) : -1,
                join.bool("messages"),
                join.bool("status"));
    }
}
