package dev.facedown.barbarossa.internal.state;

import dev.facedown.barbarossa.internal.state.Inquiry.Questioning;
import dev.facedown.barbarossa.internal.state.Interruption.Choosing;
import dev.facedown.barbarossa.internal.state.Interruption.Inquiring;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import org.jspecify.annotations.Nullable;

/**
 * Whose turn or curse it is, and how far it has come. The types leave no room for what the rules exclude: a guess in
 * step 1, a curse within step 2 or within another curse, or a turn before sculpting is over.
 */
public sealed interface TurnState {
    /** The seat whose turn or curse is going on, who may be waiting for a maker. */
    default @Nullable Seat actor() {
        return null;
    }

    /** The actor's run of questions, if they are in one. */
    default @Nullable Inquiry inquiry() {
        return null;
    }

    /** Returns the same turn or curse once the actor's run of questions has moved on. */
    default TurnState with(Inquiry next) {
        throw new IllegalArgumentException("this is not the time for that question or guess");
    }

    /** Some players have sculptures left to make. */
    record BeforePlay() implements TurnState {}

    record Over(Outcome outcome) implements TurnState {}

    /** A player's turn. While a curse freezes it, it is held inside a {@link Cursed}. */
    sealed interface Turn extends TurnState {
        @Override
        Seat actor();
    }

    /** The parts of a turn that a curse can interrupt. */
    sealed interface Interruptible extends Turn {}

    record Moving(Seat actor) implements Interruptible {}

    record AtDwarf(Seat actor) implements Interruptible {}

    record StepOne(Seat actor, Questioning inquiry) implements Interruptible {
        @Override
        public TurnState with(Inquiry next) {
            return next instanceof Questioning open ? new StepOne(actor, open) : Interruptible.super.with(next);
        }
    }

    record StepTwo(Seat actor, Inquiry inquiry) implements Turn {
        @Override
        public TurnState with(Inquiry next) {
            return new StepTwo(actor, next);
        }
    }

    /** A curse, over the turn that it froze. */
    record Cursed(Interruptible frozen, Interruption curse) implements TurnState {
        @Override
        public Seat actor() {
            return curse.curser();
        }

        @Override
        public @Nullable Inquiry inquiry() {
            if (curse instanceof Inquiring inquiring) {
                return inquiring.inquiry();
            }
            return curse instanceof Choosing ? Inquiry.FRESH : null;
        }

        @Override
        public TurnState with(Inquiry next) {
            return new Cursed(frozen, new Inquiring(actor(), next));
        }
    }
}
