package dev.facedown.examples.web.http;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The languages that a client may ask for. The first is the default. */
public final class Languages {
    static final List<Locale> ALL = List.of(Locale.ENGLISH, Locale.JAPANESE);

    private Languages() {}

    public static Locale of(JsonInput input) {
        return of(input.has("language") ? input.text("language") : null);
    }

    static Locale of(@Nullable String tag) {
        return ALL.stream()
                .filter(language -> tag == null || language.getLanguage().equals(tag))
                .findFirst()
                .orElseThrow(() -> ApiException.badRequest("language must be en or ja"));
    }
}
