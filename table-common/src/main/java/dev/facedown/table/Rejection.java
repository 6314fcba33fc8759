package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The reason why a command was rejected, as a stable code with named arguments. {@link Narrator#explain} turns a
 * rejection into a sentence. A rejection is immutable, and equal by value. It reveals nothing that is not already in
 * the sender's view.
 *
 * <p>The constants are the codes that all games share. Each game has further codes, such as those in
 * {@code SkullCodes}. A later release may add codes.
 */
public final class Rejection {
    /** The game has ended. */
    public static final String GAME_OVER = "gameOver";

    /** The game is not waiting for this seat. */
    public static final String NOT_AWAITED = "notAwaited";

    /**
     * The request is out of date, because the game has moved on since the {@linkplain Request#withVersion version} that
     * the sender saw. The argument {@code since} is the version at which the seat's current decision began. For a
     * claim, such as a curse in Barbarossa, {@code since} is the version of the latest claim.
     */
    public static final String STALE = "stale";

    /**
     * The sender has seen a version that this table does not have yet, so this server must {@linkplain Table#catchUp
     * catch up}. The argument {@code version} is this table's version.
     */
    public static final String AHEAD = "ahead";

    /**
     * The seat has already used this {@linkplain Request#withId id} for another move. The argument {@code version} is
     * the version that the earlier move made. The request is not a retry, because it has a different command, or
     * because its sender had already seen that version.
     */
    public static final String ID_REUSED = "idReused";

    /**
     * The request's id is empty, is too long, or contains a control character or an unpaired surrogate. The argument
     * {@code max} is the greatest length allowed.
     */
    public static final String BAD_ID = "badId";

    /**
     * The claim was legal, but lost the draw among {@linkplain Table#submitTogether simultaneous claims}. The argument
     * {@code seat} is the number of the seat that won the draw.
     */
    public static final String OUTDRAWN = "outdrawn";

    /** The hosted match is paused. The client can send the same request again after the match is resumed. */
    public static final String PAUSED = "paused";

    private final String code;
    private final Map<String, Object> arguments;

    Rejection(String code, Map<String, Object> arguments) {
        this.code = requireNonNull(code, "code");
        this.arguments = arguments;
    }

    /** Creates a rejection with this code and no arguments. */
    public static Rejection of(String code) {
        return new Rejection(code, Collections.emptyMap());
    }

    /** Returns a copy with one more argument, which is a number. */
    public Rejection with(String name, int value) {
        return withArgument(name, value);
    }

    /** Returns a copy with one more argument, which is a string. The string must not be a secret or a player's text. */
    public Rejection with(String name, String value) {
        return withArgument(name, requireNonNull(value, "value"));
    }

    private Rejection withArgument(String name, Object value) {
        SortedMap<String, Object> more = new TreeMap<>(arguments);
        more.put(name, value);
        return new Rejection(code, Collections.unmodifiableMap(more));
    }

    /** Returns the code, such as {@code "bidTooLow"}. A code stays the same in every release. */
    public String code() {
        return code;
    }

    /** Returns the arguments, sorted by name. Each value is an {@code Integer} or a {@code String}. */
    public Map<String, Object> arguments() {
        return arguments;
    }

    @JsonValue
    private Map<String, Object> toJackson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("code", code);
        json.put("arguments", arguments);
        return json;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rejection that && code.equals(that.code) && arguments.equals(that.arguments);
    }

    @Override
    public int hashCode() {
        return 31 * code.hashCode() + arguments.hashCode();
    }

    @Override
    public String toString() {
        return arguments.isEmpty() ? code : code + arguments;
    }
}
