package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A seat's command with what makes it safe to send over a network: an id against retries (an idempotency key), and a
 * version against late and double clicks (optimistic concurrency). Both are optional. Immutable.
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

    /** Returns a request with no id and no version. */
    public static <C> Request<C> of(Seat seat, C command) {
        return new Request<>(seat, command, Optional.empty(), OptionalLong.empty());
    }

    /**
     * Returns a copy with this id, of 1 to 128 characters. Each seat's ids are separate from the others'. Once
     * accepted, the same request gets its first result again, also after a restore, so a retry must keep its version.
     * The id with another command, or with a version from its result on, is rejected as {@link Rejection#ID_REUSED}.
     */
    public Request<C> withId(String id) {
        return new Request<>(seat, command, Optional.of(id), version);
    }

    /**
     * Returns a copy that names the version which its sender saw. It is rejected as {@link Rejection#STALE} if the
     * seat's present decision began later. Other seats' moves alone do not make it stale.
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
