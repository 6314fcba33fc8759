package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A seat's command with an optional idempotency key and an optional version, for commands that arrive over a network.
 * The {@linkplain #withId id} makes retries safe. The {@linkplain #withVersion version} guards against late clicks and
 * double clicks. A request is immutable.
 *
 * <p>Take the seat from the user's session, and never from the data that the client sent.
 *
 * @param <C> the game's commands
 */
public final class Request<C> {
    private final Seat seat;
    private final C command;
    private final Optional<String> id;
    private final OptionalLong version;

    private Request(Seat seat, C command, Optional<String> id, OptionalLong version) {
        this.seat = requireNonNull(seat, "seat");
        this.command = requireNonNull(command, "command");
        this.id = id;
        this.version = version;
    }

    /** Creates a request with no id and no version. */
    public static <C> Request<C> of(Seat seat, C command) {
        return new Request<>(seat, command, Optional.empty(), OptionalLong.empty());
    }

    /**
     * Returns a copy with an id, which is the request's idempotency key. If the table has already accepted this
     * request, the table returns the first result again, marked as a {@linkplain Result.Accepted#isRepeat repeat}. It
     * plays nothing, and notifies no listener.
     *
     * <p>Each seat has its own ids. Ids are kept in the save, so they still work after a restore. An id must have 1 to
     * 128 characters and no control character, or the table rejects the request as {@link Rejection#BAD_ID}.
     *
     * <p><b>A retry must have the same command and the same version as the first attempt.</b> The table rejects an
     * accepted id as {@link Rejection#ID_REUSED} if the command differs. It does the same if the request has the
     * version of the first result, or a later version.
     */
    public Request<C> withId(String id) {
        return new Request<>(seat, command, Optional.of(requireNonNull(id, "id")), version);
    }

    /**
     * Returns a copy with the version that the sender was looking at, for optimistic concurrency. By default the table
     * checks no version.
     *
     * <p>The table rejects the request as {@link Rejection#STALE} if the seat's current decision began after that
     * version. A new decision begins after the seat's own move, and whenever the game asks the seat something new.
     * Other seats' moves alone do not make a request stale, so several seats can move against the same version.
     *
     * <p>Two kinds of command are treated differently. Resigning is never stale. A claim, such as a curse in
     * Barbarossa, is stale only if another claim was played after that version.
     *
     * <p>A version later than the table's own is rejected as {@link Rejection#AHEAD}.
     */
    public Request<C> withVersion(long version) {
        return new Request<>(seat, command, id, OptionalLong.of(version));
    }

    /** Returns the seat that sends the command. */
    public Seat seat() {
        return seat;
    }

    /** Returns the command, which may hold the seat's secrets. */
    public C command() {
        return command;
    }

    /** Returns the id, if one was given. */
    public Optional<String> id() {
        return id;
    }

    /** Returns the version that the sender saw, if one was given. */
    public OptionalLong version() {
        return version;
    }

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException("a request has no JSON: send its command, id and version");
    }

    @Override
    public String toString() {
        return "Request[" + seat + ", " + command + "]";
    }
}
