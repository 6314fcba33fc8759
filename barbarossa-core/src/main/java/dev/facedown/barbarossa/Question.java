package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.state.QuestionData;
import dev.facedown.table.Seat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The record of one yes/no question about a sculpture, with its answer if it has one. All of it is public. Questions
 * are immutable, and equal by value.
 */
public final class Question implements Part {
    private final QuestionData data;

    /** The state of a question: waiting, answered, disallowed or lapsed. */
    public enum Status {
        /** The maker has not answered the question yet. */
        WAITING,
        /** The maker answered the question. */
        ANSWERED,
        /** The maker refused the question because it named a topic. */
        DISALLOWED,
        /**
         * The question was never answered, because the sculpture left the stage, the asker resigned or the game ended.
         */
        LAPSED
    }

    Question(QuestionData data) {
        this.data = data;
    }

    /** Returns the player who asked the question. */
    public Seat asker() {
        return data.asker();
    }

    /** Returns the number of the sculpture that the question is about. */
    public int sculpture() {
        return data.sculpture();
    }

    /**
     * Returns the text of the question, on one line. A player wrote this text, so escape it before you put it into HTML
     * or other markup.
     */
    public String text() {
        return data.text();
    }

    /** Returns whether the question is waiting, was answered, was disallowed or lapsed. */
    public Status status() {
        return data.status();
    }

    /** Returns the maker's answer. The answer is present if and only if the status is {@link Status#ANSWERED}. */
    public Optional<Reply> answer() {
        return data.answer();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Question that && data.equals(that.data);
    }

    @Override
    public int hashCode() {
        return data.hashCode();
    }

    @Override
    public String toString() {
        return data.toString();
    }
}
