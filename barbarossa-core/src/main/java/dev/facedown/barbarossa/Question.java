package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.state.QuestionData;
import dev.facedown.table.Seat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A question about a sculpture, and what became of it. All of it is public. Immutable, and equal by value. */
public final class Question implements Part {
    private final QuestionData data;

    /** What became of a question. */
    public enum Status {
        /** The maker has yet to answer. */
        WAITING,
        /** The maker answered. */
        ANSWERED,
        /** The maker disallowed it, for naming a topic. */
        DISALLOWED,
        /** Its sculpture left the stage, its asker resigned or the game ended before it was answered. */
        LAPSED
    }

    Question(QuestionData data) {
        this.data = data;
    }

    /** Returns who asked. */
    public Seat asker() {
        return data.asker();
    }

    /** Returns the number of the sculpture that it is about. */
    public int sculpture() {
        return data.sculpture();
    }

    /** Returns the question on one line. It is a player's text: escape it before it goes into markup. */
    public String text() {
        return data.text();
    }

    /** Returns what became of it. */
    public Status status() {
        return data.status();
    }

    /** Returns the maker's answer, which is there exactly when the status is {@link Status#ANSWERED}. */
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
