package dev.facedown.barbarossa.internal.state;

import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import dev.facedown.table.Seat;
import java.util.Optional;

/** A question, and what became of it. The public {@code Question} wraps it. */
public record QuestionData(Seat asker, int sculpture, String text, Question.Status status, Optional<Reply> answer) {
    public QuestionData {
        if (answer.isPresent() != (status == Question.Status.ANSWERED)) {
            throw new IllegalArgumentException("a question has an answer exactly when it is answered");
        }
    }

    @Override
    public String toString() {
        return "Question[" + asker + ", sculpture " + sculpture + ", "
                + answer.map(Reply::name).orElse(status.name()) + "]";
    }
}
