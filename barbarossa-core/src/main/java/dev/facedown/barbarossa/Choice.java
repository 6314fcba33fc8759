package dev.facedown.barbarossa;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One kind of command that the viewer may send now, with all that is needed to draw its control. Whatever does not
 * apply to its type is empty or 0. Immutable, and equal by value.
 */
public final class Choice {
    private final Type type;
    private final List<Integer> targets;
    private final int max;
    private final List<Boolean> verdicts;

    /** The kinds of command, each named for its record in {@link BarbarossaCommand}. Resigning is never listed. */
    public enum Type {
        /** Make a sculpture, within {@link Choice#maxLength}, {@link Choice#maxSynonyms} and {@link Choice#maxShapeLength}. */
        SCULPT,
        /** Roll the die. */
        ROLL,
        /** Spend from {@link Choice#min} to {@link Choice#max} gems. */
        SPEND_GEMS,
        /** Ask one of the {@link Choice#targets} for a position from {@link Choice#min} to {@link Choice#max}, from either end. */
        ASK_LETTER,
        /** Ask about one of the {@link Choice#targets}, within {@link Choice#maxLength}. */
        ASK,
        /** Give one of the {@link Choice#answers}. */
        ANSWER,
        /** Disallow the waiting question. */
        DISALLOW,
        /** Guess at one of the {@link Choice#targets}, within {@link Choice#maxLength}. */
        GUESS,
        /** Give one of the {@link Choice#verdicts}. */
        JUDGE,
        /** Spend a curse stone. */
        CURSE,
        /** Decline a letter, or end the step or the curse. */
        DONE
    }

    Choice(Type type, List<Integer> targets, int max, List<Boolean> verdicts) {
        this.type = type;
        this.targets = targets;
        this.max = max;
        this.verdicts = verdicts;
    }

    /** Returns which command this is. */
    public Type type() {
        return type;
    }

    /** Returns the numbers of the sculptures that a letter, a question or a guess may aim at, ascending. */
    public List<Integer> targets() {
        return targets;
    }

    /** Returns the least count of gems, or the least position of a letter. */
    public int min() {
        return Math.min(1, max);
    }

    /** Returns the greatest count of gems, or the greatest position of a letter. It says nothing of any reading. */
    public int max() {
        return max;
    }

    /** Returns the answers that a maker may give. */
    public List<Reply> answers() {
        return type == Type.ANSWER ? Choices.ANSWERS : List.of();
    }

    /** Returns the verdicts that a maker may give: true and false, or only true when the guess matches. */
    public List<Boolean> verdicts() {
        return verdicts;
    }

    /** Returns the most code points in a question, in a guess, or in each of a topic, a reading and a synonym. */
    public int maxLength() {
        return switch (type) {
            case ASK -> Typed.MAX_QUESTION;
            case SCULPT, GUESS -> Typed.MAX_NAME;
            default -> 0;
        };
    }

    /** Returns the most synonyms of a sculpture. */
    public int maxSynonyms() {
        return type == Type.SCULPT ? Typed.MAX_SYNONYMS : 0;
    }

    /** Returns the most code points in a sculpture's shape. */
    public int maxShapeLength() {
        return type == Type.SCULPT ? Typed.MAX_SHAPE : 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Choice that
                && type == that.type
                && targets.equals(that.targets)
                && max == that.max
                && verdicts.equals(that.verdicts);
    }

    @Override
    public int hashCode() {
        return Objects.hash(type, targets, max, verdicts);
    }

    /** Leaves out the verdicts, which tell whether a guess matched. */
    @Override
    public String toString() {
        return type + (targets.isEmpty() ? "" : " " + targets) + (max == 0 ? "" : " 1.." + max);
    }
}
