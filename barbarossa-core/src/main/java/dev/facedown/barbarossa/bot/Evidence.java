package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Clue;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** All that a seat's view says about another's sculpture: everyone's questions, and its own letters and misses. */
record Evidence(List<Question> questions, List<Clue> letters, List<String> wrongGuesses, Judging judging) {

    static Evidence of(BarbarossaView view, int sculpture) {
        return new Evidence(
                view.sculpture(sculpture).questions(),
                view.letters().stream()
                        .filter(clue -> clue.sculpture() == sculpture)
                        .toList(),
                view.guesses().stream()
                        .filter(guess -> guess.sculpture() == sculpture && guess.status() == Attempt.Status.WRONG)
                        .flatMap(guess -> guess.text().stream())
                        .toList(),
                view.rules().judging());
    }

    /**
     * The answer for each trait that has been asked about. A maker who is asked twice is believed the second time, and
     * a question that was disallowed or lapsed counts as not known.
     */
    Map<Integer, Reply> answers(Traits traits) {
        Map<Integer, Reply> answers = new TreeMap<>();
        for (Question question : questions) {
            traits.askedBy(question.text()).ifPresent(trait -> {
                answers.putIfAbsent(trait, Reply.DONT_KNOW);
                telling(question).ifPresent(reply -> answers.put(trait, reply));
            });
        }
        return answers;
    }

    /** How many of the list's questions in a row have just gone without a telling answer. */
    int shrugs(Traits traits) {
        int shrugs = 0;
        for (Question question : questions) {
            if (traits.askedBy(question.text()).isPresent()) {
                shrugs = telling(question).isPresent() ? 0 : shrugs + 1;
            }
        }
        return shrugs;
    }

    boolean hasLetter(Position position) {
        return letters.stream()
                .anyMatch(clue -> clue.position() == position.number() && clue.from() == position.from());
    }

    private static Optional<Reply> telling(Question question) {
        return question.answer().filter(reply -> reply != Reply.DONT_KNOW);
    }
}
