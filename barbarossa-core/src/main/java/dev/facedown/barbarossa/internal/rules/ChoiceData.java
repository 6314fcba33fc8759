package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.text.TextLimits;
import java.util.List;

/** One entry of {@link LegalCommands}. The public {@code Choice} wraps it, and documents each part. */
public record ChoiceData(Choice.Type type, List<Integer> targets, int max, List<Boolean> verdicts) {
    private static final List<Reply> ANSWERS = List.of(Reply.values());

    public int min() {
        return Math.min(1, max);
    }

    public List<Reply> answers() {
        return type == Choice.Type.ANSWER ? ANSWERS : List.of();
    }

    public int maxLength() {
        return switch (type) {
            case ASK -> TextLimits.MAX_QUESTION;
            case SCULPT, GUESS -> TextLimits.MAX_NAME;
            default -> 0;
        };
    }

    public int maxSynonyms() {
        return type == Choice.Type.SCULPT ? TextLimits.MAX_SYNONYMS : 0;
    }

    public int maxShapeLength() {
        return type == Choice.Type.SCULPT ? TextLimits.MAX_SHAPE : 0;
    }

    /** Leaves out the verdicts, which tell whether a guess matched. */
    @Override
    public String toString() {
        return type + (targets.isEmpty() ? "" : " " + targets) + (max == 0 ? "" : " 1.." + max);
    }
}
