package dev.facedown.examples.web.http;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The languages that a client may ask for. */
public final class Languages {

    private Languages() {}

    public static Locale of(JsonInput input) {
        return of(input.has("language") ? input.text("language") : null);
    }

    static Locale of(@Nullable String tag) {
        if (tag == null || tag.equals("en")) {
            return Locale.ENGLISH;
        }
        if (tag.equals("ja")) {
            return Locale.JAPANESE;
        }
        throw ApiException.badRequest("language must be en or ja");
    }
}
