package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.Alphabet;
import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Clue;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.topics.TraitQuestions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What a seat knows of another's sculpture: everyone's questions, and its own letters and wrong guesses. */
record SculptureEvidence(
        List<Question> questions, List<Clue> letters, List<String> wrongGuesses, Alphabet alphabet, Judging judging) {

    static SculptureEvidence of(BarbarossaView view, int sculpture) {
        return new SculptureEvidence(
                view.sculpture(sculpture).questions(),
                view.letters().stream()
                        .filter(clue -> clue.sculpture() == sculpture)
                        .toList(),
                view.guesses().stream()
                        .filter(guess -> guess.sculpture() == sculpture && guess.status() == Attempt.Status.WRONG)
                        .flatMap(guess -> guess.text().stream())
                        .toList(),
                view.rules().alphabet(),
                view.rules().judging());
    }

    /**
     * The answer for each trait that has been asked about. A maker who is asked twice is believed the second time, and
     * a question that was disallowed or lapsed counts as not known.
     */
    Map<Integer, Reply> answers(TraitQuestions traits) {
        Map<Integer, Reply> answers = new TreeMap<>();
        for (Question question : questions) {
            traits.traitAskedBy(question.text()).ifPresent(trait -> {
                answers.putIfAbsent(trait, Reply.DONT_KNOW);
                informativeAnswer(question).ifPresent(reply -> answers.put(trait, reply));
            });
        }
        return answers;
    }

    /** How many of the latest questions from the list, in a row, got no answer or "don't know". */
    int unansweredStreak(TraitQuestions traits) {
        int unansweredStreak = 0;
        for (Question question : questions) {
            if (traits.traitAskedBy(question.text()).isPresent()) {
                unansweredStreak = informativeAnswer(question).isPresent() ? 0 : unansweredStreak + 1;
            }
        }
        return unansweredStreak;
    }

    boolean hasLetter(LetterSlot slot) {
        return letters.stream().anyMatch(clue -> clue.position() == slot.number() && clue.from() == slot.from());
    }

    private static Optional<Reply> informativeAnswer(Question question) {
        return question.answer().filter(reply -> reply != Reply.DONT_KNOW);
    }
}
