package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.internal.journal.SaveReader;
import java.util.OptionalLong;

/**
 * The text of a saved game, with options for opening it. Pass a save to {@link GameType#restore(Save)}. A save is
 * immutable, and its text is not checked until a game reads it.
 *
 * <p>The text is a table's journal, with one line of JSON for each version. It comes from {@link Table#save()}, or from
 * the lines in a {@link Store}.
 *
 * <p><b>A save holds every secret.</b> Its checksums detect damage, but they are not a signature. Keep a save where
 * players can neither read it nor change it.
 */
public final class Save {
    private static final long DEFAULT_MAX_BYTES = 64L << 20;

    /** Gson and Moshi refuse a class with such a field. It comes first, so that they write nothing. */
    @SuppressWarnings("unused")
    private final Class<?> notForReflection = Save.class;

    private final String text;
    private final OptionalLong version;
    private final long maxBytes;

    private Save(String text, OptionalLong version, long maxBytes) {
        this.text = requireNonNull(text, "text");
        this.version = version;
        this.maxBytes = maxBytes;
    }

    /**
     * Wraps the text of a save. By default the whole save is opened, and the text may be up to 64 MiB long in UTF-8.
     */
    public static Save of(String text) {
        return new Save(text, OptionalLong.empty(), DEFAULT_MAX_BYTES);
    }

    /**
     * Returns a copy that opens the game at this version. Use it to undo moves, or to branch from an earlier position.
     *
     * <p>The lines after that version are not checked, so this also recovers the part of a save that comes before any
     * damage. A save that ends before that version is refused. So if you know the last version, pass it to detect lines
     * that were lost from the end.
     *
     * <p>Undoing a version that {@linkplain Update#drew drew a random number} or {@linkplain Update#revealed revealed a
     * secret} gives someone an advantage. A branch has different lines from the original game, so store the branch as a
     * new game.
     *
     * @throws IllegalArgumentException if the version is negative
     */
    public Save withVersion(long version) {
        if (version < 0) {
            throw new IllegalArgumentException("versions start at 0, but " + version + " was asked for");
        }
        return new Save(text, OptionalLong.of(version), maxBytes);
    }

    /**
     * Returns a copy with another limit on the text's length in UTF-8. The default is 64 MiB. A single line may be as
     * long as 1 MiB or a 64th of the limit, whichever is more.
     *
     * @throws IllegalArgumentException if the limit is not positive
     */
    public Save withMaxBytes(long maxBytes) {
        if (maxBytes <= 0) {
            throw new IllegalArgumentException("the limit must be positive, but is " + maxBytes);
        }
        return new Save(text, version, maxBytes);
    }

    /**
     * Returns the name of the save's game, which you can pass to {@link GameType#named}. This method reads only the
     * save's header.
     *
     * @throws SaveException if the text does not begin with a save's header
     */
    public String game() {
        return SaveReader.gameOf(this);
    }

    /** Returns the save's text, which holds every secret. */
    public String text() {
        return text;
    }

    /** Returns the version to open, or empty to open the last version. */
    public OptionalLong version() {
        return version;
    }

    /** Returns the limit on the text's length in UTF-8. A longer save is refused. */
    public long maxBytes() {
        return maxBytes;
    }

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException(
                "a save holds every secret, and has no JSON: store its text() where no player can read it");
    }

    @Override
    public String toString() {
        return version.isPresent() ? "Save[version " + version.getAsLong() + "]" : "Save[whole]";
    }
}
