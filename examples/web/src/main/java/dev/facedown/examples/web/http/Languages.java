package dev.facedown.examples.web.http;

import dev.facedown.examples.web.error.ApiException;
import dev.facedown.table.GameType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The languages that a client may ask for: those that any game ships. English is the default. */
public final class Languages {
    static final List<Locale> ALL = GameType.all().stream()
            .flatMap(game -> game.languages().stream())
            .distinct()
            .toList();

    private Languages() {}

    public static Locale of(JsonInput input) {
        return of(input.has("language") ? input.text("language") : null);
    }

    static Locale of(@Nullable String tag) {
        if (tag == null) {
            return Locale.ENGLISH;
        }
        return find(tag)
                .orElseThrow(() -> ApiException.badRequest(
                        "request.unknownLanguage",
                        ALL.stream().map(Locale::toLanguageTag).toList()));
    }

    /** Refuses nothing, since it must serve for any error, even one about the language. */
    public static Locale forErrors(@Nullable String tag) {
        return find(tag).orElse(Locale.ENGLISH);
    }

    private static Optional<Locale> find(@Nullable String tag) {
        return ALL.stream()
                .filter(language -> language.toLanguageTag().equals(tag))
                .findFirst();
    }
}
