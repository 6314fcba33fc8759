package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.internal.journal.SaveReader;
import java.util.OptionalLong;

/**
 * A saved game to be opened, and how much of it. Immutable. Nothing is checked until a game restores it.
 *
 * <p>The text is the table's journal in JSON Lines, from {@link Table#save()} or a {@link Store}. <b>It holds every
 * secret.</b> Its checksums find damage, but are no signature: keep it where players cannot write.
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

    /** Returns the whole of this save, which may be up to 64 MiB long in UTF-8. */
    public static Save of(String text) {
        return new Save(text, OptionalLong.empty(), DEFAULT_MAX_BYTES);
    }

    /**
     * Returns the save up to this version, to replay or branch from. Later lines are not checked, so this also opens
     * what comes before damage. A save that ends earlier is refused, which is how to notice whole lines lost from its
     * end.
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
     * Returns the save with another limit on its length in UTF-8. A line may have 1 MiB, or a 64th of this if that is
     * more.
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
     * Returns the name of the save's game, as {@link GameType#named} takes it. It looks at the header alone.
     *
     * @throws SaveException if the text does not begin with a save's header
     */
    public String game() {
        return SaveReader.gameOf(this);
    }

    /** Returns the journal, with every secret. */
    public String text() {
        return text;
    }

    /** Returns the version to open, or nothing for the last. */
    public OptionalLong version() {
        return version;
    }

    /** Returns the length in UTF-8 over which the save is refused. */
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
