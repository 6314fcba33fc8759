package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a table answers to a command. It holds only what the command's seat may know, so it can be sent to that player.
 *
 * @param <E> the game's events
 */
public sealed interface Result<E> {

    /** Returns the result of a command that made this version, now or, for a repeat, when it was first sent. */
    static <E> Accepted<E> accepted(long version, List<E> events, boolean repeat) {
        return new Accepted<>(version, events, repeat);
    }

    /** Returns the result of a refused command. */
    static <E> Rejected<E> rejected(Rejection reason) {
        return new Rejected<>(reason);
    }

    /**
     * Returns this result as accepted, for callers who know that their command is legal.
     *
     * @throws RejectedException if it was rejected
     */
    Accepted<E> orThrow();

    /** The command is part of the game, and in the store if the table has one. Equal by value. */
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

        /** Returns what happened, in order, as the command's seat may know it. */
        public List<E> events() {
            return events;
        }

        /** Returns whether this id was accepted before, so that this is the first result again and nothing changed. */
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

    /** The command was refused: nothing changed, nothing was drawn for it, and its id is still free. Equal by value. */
    final class Rejected<E> implements Result<E> {
        private final Rejection reason;

        private Rejected(Rejection reason) {
            this.reason = requireNonNull(reason, "reason");
        }

        /** Returns why it was refused. */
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
