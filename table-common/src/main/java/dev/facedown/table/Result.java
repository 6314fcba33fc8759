package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A table's answer to a command, which is either {@link Accepted} or {@link Rejected}. A result holds only what the
 * command's seat may know, so you can send it to that player.
 *
 * @param <E> the game's events
 */
public sealed interface Result<E> {

    /**
     * Creates the result of an accepted command.
     *
     * @param version the version that the command made when it was first played
     * @param repeat whether the result answers a retry
     */
    static <E> Accepted<E> accepted(long version, List<E> events, boolean repeat) {
        return new Accepted<>(version, events, repeat);
    }

    /** Creates the result of a rejected command. */
    static <E> Rejected<E> rejected(Rejection reason) {
        return new Rejected<>(reason);
    }

    /**
     * Returns this result as an {@link Accepted}. Use this method where you know that the command is legal.
     *
     * @throws RejectedException if the command was rejected
     */
    Accepted<E> orThrow();

    /**
     * The result of a command that is now part of the game. If the table has a {@link Store}, the move is stored.
     * Accepted results are equal by value.
     */
    final class Accepted<E> implements Result<E> {
        private final long version;
        private final List<E> events;
        private final boolean repeat;

        private Accepted(long version, List<E> events, boolean repeat) {
            this.version = version;
            this.events = List.copyOf(events);
            this.repeat = repeat;
        }

        /** Returns the version that the command made. */
        public long version() {
            return version;
        }

        /** Returns the events that the command caused, in order, as the command's seat may know them. */
        public List<E> events() {
            return events;
        }

        /**
         * Returns whether the request was a retry of one that had already been accepted. If so, this is the first
         * result again, and the retry changed nothing.
         */
        public boolean isRepeat() {
            return repeat;
        }

        @Override
        public Accepted<E> orThrow() {
            return this;
        }

        /** A result knows no game, so it leaves each event to say what its own JSON is. */
        @JsonValue
        private Map<String, Object> toJackson() {
            Map<String, Object> json = new LinkedHashMap<>();
            json.put("type", "accepted");
            json.put("version", version);
            json.put("events", events);
            json.put("repeat", repeat);
            return json;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Accepted<?> that
                    && version == that.version
                    && repeat == that.repeat
                    && events.equals(that.events);
        }

        @Override
        public int hashCode() {
            return Objects.hash(version, events, repeat);
        }

        @Override
        public String toString() {
            return (repeat ? "Repeated" : "Accepted") + "[version " + version + ", " + events + "]";
        }
    }

    /**
     * The result of a command that the table did not play. Nothing changed, no random number was drawn, and the
     * request's id is still free. Rejected results are equal by value.
     */
    final class Rejected<E> implements Result<E> {
        private final Rejection reason;

        private Rejected(Rejection reason) {
            this.reason = requireNonNull(reason, "reason");
        }

        /** Returns why the command was rejected. */
        public Rejection reason() {
            return reason;
        }

        @Override
        public Accepted<E> orThrow() {
            throw new RejectedException(reason);
        }

        @JsonValue
        private Map<String, Object> toJackson() {
            Map<String, Object> json = new LinkedHashMap<>();
            json.put("type", "rejected");
            json.put("reason", reason);
            return json;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Rejected<?> that && reason.equals(that.reason);
        }

        @Override
        public int hashCode() {
            return reason.hashCode();
        }

        @Override
        public String toString() {
            return "Rejected[" + reason + "]";
        }
    }
}
