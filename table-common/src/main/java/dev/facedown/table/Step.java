package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game state's answer to a command, for search and simulation without a table. A step is either {@link Played} or
 * {@link Rejected}. It comes from {@link dev.facedown.table.game.GameState#play}.
 *
 * <p><b>Unlike a {@link Result}, a step holds every secret.</b> Before a player sees one of its events, pass the event
 * through {@link dev.facedown.table.game.GameState#redact}.
 *
 * @param <S> the game's state
 * @param <E> the game's events
 */
public sealed interface Step<S, E> {

    /** Creates the step for a legal command, from the new state and the events that led to that state. */
    static <S, E> Played<S, E> played(S state, List<E> events) {
        return new Played<>(state, events);
    }

    /** Creates the step for an illegal command. */
    static <S, E> Rejected<S, E> rejected(Rejection reason) {
        return new Rejected<>(reason);
    }

    /**
     * Returns this step as a {@link Played}. Use this method where you know that the command is legal.
     *
     * @throws RejectedException if the command was rejected
     */
    Played<S, E> orThrow();

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException(
                "a step holds every secret, and has no JSON: send a view, an update or a result");
    }

    /** The step for a legal command, with the new state and the events. Played steps are equal by value. */
    final class Played<S, E> implements Step<S, E> {
        /** Gson and Moshi refuse a class with such a field. It comes first, so that they write nothing. */
        @SuppressWarnings("unused")
        private final Class<?> notForReflection = Step.class;

        private final S state;
        private final List<E> events;

        private Played(S state, List<E> events) {
            this.state = requireNonNull(state, "state");
            this.events = List.copyOf(events);
        }

        /** Returns the state after the command. */
        public S state() {
            return state;
        }

        /** Returns the events that the command caused, in order and with every secret. */
        public List<E> events() {
            return events;
        }

        @Override
        public Played<S, E> orThrow() {
            return this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Played<?, ?> that && state.equals(that.state) && events.equals(that.events);
        }

        @Override
        public int hashCode() {
            return 31 * state.hashCode() + events.hashCode();
        }

        @Override
        public String toString() {
            return "Played" + events;
        }
    }

    /**
     * The step for an illegal command. Nothing changed, and no random number was drawn. Rejected steps are equal by
     * value.
     */
    final class Rejected<S, E> implements Step<S, E> {
        /** As in {@link Played}, so that a serialiser does not fail for only some steps. */
        @SuppressWarnings("unused")
        private final Class<?> notForReflection = Step.class;

        private final Rejection reason;

        private Rejected(Rejection reason) {
            this.reason = requireNonNull(reason, "reason");
        }

        /** Returns why the command was rejected. */
        public Rejection reason() {
            return reason;
        }

        @Override
        public Played<S, E> orThrow() {
            throw new RejectedException(reason);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Rejected<?, ?> that && reason.equals(that.reason);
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
