package dev.facedown.barbarossa;

import dev.facedown.table.Seat;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A question about a sculpture, and what became of it. All of it is public. Immutable, and equal by value. */
public final class Question {
    private final Seat asker;
    private final int sculpture;
    private final String text;
    private final Status status;
    private final Optional<Reply> answer;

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

    Question(Seat asker, int sculpture, String text, Status status, Optional<Reply> answer) {
        if (answer.isPresent() != (status == Status.ANSWERED)) {
            throw new IllegalArgumentException("a question has an answer exactly when it is answered");
        }
        this.asker = asker;
        this.sculpture = sculpture;
        this.text = text;
        this.status = status;
        this.answer = answer;
    }

    /** Returns who asked. */
    public Seat asker() {
        return asker;
    }

    /** Returns the number of the sculpture that it is about. */
    public int sculpture() {
        return sculpture;
    }

    /** Returns the question on one line. It is a player's text: escape it before it goes into markup. */
    public String text() {
        return text;
    }

    /** Returns what became of it. */
    public Status status() {
        return status;
    }

    /** Returns the maker's answer, which is there exactly when the status is {@link Status#ANSWERED}. */
    public Optional<Reply> answer() {
        return answer;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Question that
                && asker.equals(that.asker)
                && sculpture == that.sculpture
                && text.equals(that.text)
                && status == that.status
                && answer.equals(that.answer);
    }

    @Override
    public int hashCode() {
        return Objects.hash(asker, sculpture, text, status, answer);
    }

    @Override
    public String toString() {
        return "Question[" + asker + ", sculpture " + sculpture + ", " + text + ", "
                + answer.map(Reply::name).orElse(status.name()) + "]";
    }
}
