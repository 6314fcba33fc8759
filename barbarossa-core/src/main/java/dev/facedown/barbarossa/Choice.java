package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.narration.Labels;
import dev.facedown.barbarossa.internal.rules.ChoiceCommands;
import dev.facedown.barbarossa.internal.rules.ChoiceData;
import dev.facedown.table.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One kind of command that the viewer may send now, with all that is needed to draw its control. Whatever does not
 * apply to its type is empty or 0. Immutable, and equal by value.
 */
public final class Choice implements Part {
    private final ChoiceData data;

    /** The kinds of command, each named for its record in {@link BarbarossaCommand}. Resigning is never listed. */
    public enum Type {
        /**
         * Make a sculpture, within {@link Choice#maxLength}, {@link Choice#maxSynonyms} and
         * {@link Choice#maxShapeLength}.
         */
        SCULPT,
        /** Roll the die. */
        ROLL,
        /** Spend from {@link Choice#min} to {@link Choice#max} gems. */
        SPEND_GEMS,
        /**
         * Ask one of the {@link Choice#targets} for a position from {@link Choice#min} to {@link Choice#max}, from
         * either end.
         */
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

    Choice(ChoiceData data) {
        this.data = data;
    }

    /** Returns which command this is. */
    public Type type() {
        return data.type();
    }

    /** Returns what to write on its control, such as "Ask for a letter". A narrator puts it into words. */
    public Message label() {
        return Labels.ofChoice(type());
    }

    /**
     * Returns every command that this choice stands for, or none if it takes free text: a sculpture, a question or a
     * guess. Letters come by target, then from the start before the end, then by position.
     */
    public List<BarbarossaCommand> commands() {
        return ChoiceCommands.of(data);
    }

    /** Returns the numbers of the sculptures that a letter, a question or a guess may aim at, ascending. */
    public List<Integer> targets() {
        return data.targets();
    }

    /** Returns the least count of gems, or the least position of a letter. */
    public int min() {
        return data.min();
    }

    /** Returns the greatest count of gems, or the greatest position of a letter. It says nothing of any reading. */
    public int max() {
        return data.max();
    }

    /** Returns the answers that a maker may give. */
    public List<Reply> answers() {
        return data.answers();
    }

    /** Returns the verdicts that a maker may give: true and false, or only true if {@link Riddle#mustAccept}. */
    public List<Boolean> verdicts() {
        return data.verdicts();
    }

    /** Returns the most code points in a question, in a guess, or in each of a topic, a reading and a synonym. */
    public int maxLength() {
        return data.maxLength();
    }

    /** Returns the most synonyms of a sculpture. */
    public int maxSynonyms() {
        return data.maxSynonyms();
    }

    /** Returns the most code points in a sculpture's shape. */
    public int maxShapeLength() {
        return data.maxShapeLength();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Choice that && data.equals(that.data);
    }

    @Override
    public int hashCode() {
        return data.hashCode();
    }

    /** Leaves out the verdicts, which tell whether a guess matched. */
    @Override
    public String toString() {
        return data.toString();
    }
}
