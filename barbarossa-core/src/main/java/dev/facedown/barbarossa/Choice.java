package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.narration.Labels;
import dev.facedown.barbarossa.internal.rules.ChoiceCommands;
import dev.facedown.barbarossa.internal.rules.ChoiceData;
import dev.facedown.table.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A description of one kind of command that a player may send now. A choice has everything that a user interface needs
 * to draw a control for the command, such as the legal targets and the length limits. Get choices from
 * {@link BarbarossaView#choices()}.
 *
 * <p>A method that does not apply to the choice's {@link #type} returns an empty list or 0. In JSON, its key is absent,
 * as in <code>{"type":"ask","targets":[2,3,5],"maxLength":500}</code>. Choices are immutable, and equal by value.
 */
public final class Choice implements Part {
    private final ChoiceData data;

    /**
     * The kind of command that a choice describes. Each constant is named after a record in {@link BarbarossaCommand}.
     * There is no constant for resigning, which is never listed as a choice.
     */
    public enum Type {
        /**
         * Make a sculpture. The limits are {@link Choice#maxLength}, {@link Choice#maxSynonyms} and
         * {@link Choice#maxShapeLength}.
         */
        SCULPT,
        /** Roll the die. */
        ROLL,
        /** Spend from {@link Choice#min} to {@link Choice#max} gems. */
        SPEND_GEMS,
        /**
         * Ask for a letter of one of the {@link Choice#targets}. The position is from {@link Choice#min} to
         * {@link Choice#max}, and may be counted from either end.
         */
        ASK_LETTER,
        /** Ask a question about one of the {@link Choice#targets}, in up to {@link Choice#maxLength} code points. */
        ASK,
        /** Answer the waiting question with one of the {@link Choice#answers}. */
        ANSWER,
        /** Disallow the waiting question. */
        DISALLOW,
        /** Guess the topic of one of the {@link Choice#targets}, in up to {@link Choice#maxLength} code points. */
        GUESS,
        /** Judge the waiting guess with one of the {@link Choice#verdicts}. */
        JUDGE,
        /** Spend a curse stone. */
        CURSE,
        /** Decline a letter, or end the step or the curse. */
        DONE
    }

    Choice(ChoiceData data) {
        this.data = data;
    }

    /** Returns the kind of command that this choice describes. */
    public Type type() {
        return data.type();
    }

    /**
     * Returns a label for this choice's control, such as "Ask for a letter". Use a narrator to turn the message into
     * text.
     */
    public Message label() {
        return Labels.ofChoice(type());
    }

    /**
     * Returns every command that this choice allows. The list is empty for a sculpture, a question or a guess, because
     * those commands take free text.
     *
     * <p>Requests for letters are ordered by target. For each target, the positions from the start come before the
     * positions from the end, both in ascending order.
     */
    public List<BarbarossaCommand> commands() {
        return ChoiceCommands.of(data);
    }

    /**
     * Returns the numbers of the sculptures that a letter request, a question or a guess may name, in ascending order.
     */
    public List<Integer> targets() {
        return data.targets();
    }

    /** Returns the smallest number of gems to spend, or the lowest position of a letter. */
    public int min() {
        return data.min();
    }

    /**
     * Returns the largest number of gems to spend, or the highest position of a letter. The highest position is fixed,
     * so it reveals nothing about the length of a reading.
     */
    public int max() {
        return data.max();
    }

    /** Returns the answers that a maker may give. */
    public List<Reply> answers() {
        return data.answers();
    }

    /**
     * Returns the verdicts that the maker may give. These are true and false, or only true if the maker
     * {@linkplain Riddle#mustAccept must accept} the guess. The list reveals whether the guess matches, so show it only
     * to the maker.
     */
    public List<Boolean> verdicts() {
        return data.verdicts();
    }

    /**
     * Returns the length limit, in code points, of a question or a guess. For a sculpture, the limit applies separately
     * to the topic, the reading and each synonym.
     */
    public int maxLength() {
        return data.maxLength();
    }

    /** Returns the largest number of synonyms that a sculpture may have. */
    public int maxSynonyms() {
        return data.maxSynonyms();
    }

    /** Returns the length limit, in code points, of a sculpture's shape. */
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

    /** Returns a string without the verdicts, because they reveal whether a guess matched. */
    @Override
    public String toString() {
        return data.toString();
    }
}
