package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a state answers to a command in the pure layer. Unlike a {@link Result}, it holds every secret: redact its
 * events before a player sees them.
 *
 * @param <S> the game's state
 * @param <E> the game's events
 */
public sealed interface Step<S, E> {

    /** Returns the step to this state by these events. */
    static <S, E> Played<S, E> played(S state, List<E> events) {
        return new Played<>(state, events);
    }

    /** Returns the step that refuses a command. */
    static <S, E> Rejected<S, E> rejected(Rejection reason) {
        return new Rejected<>(reason);
    }

    /**
     * Returns this step as played, for callers who know that their command is legal.
     *
     * @throws RejectedException if it was rejected
     */
    Played<S, E> orThrow();

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException(
                "a step holds every secret, and has no JSON: send a view, an update or a result");
    }

    /** The command was legal. Equal by value. */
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

        /** Returns what happened, in order and with every secret. */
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

    /** The command was illegal: nothing changed, and nothing was drawn. Equal by value. */
    final class Rejected<S, E> implements Step<S, E> {
        /** As in {@link Played}, so that a serialiser does not fail for only some steps. */
        @SuppressWarnings("unused")
        private final Class<?> notForReflection = Step.class;

        private final Rejection reason;

        private Rejected(Rejection reason) {
            this.reason = requireNonNull(reason, "reason");
        }

        /** Returns why it was refused. */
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
