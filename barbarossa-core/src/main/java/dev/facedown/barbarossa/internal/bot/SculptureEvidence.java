package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Clue;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.meaning.Meaning;
import dev.facedown.barbarossa.internal.text.LetterSplitter;
import dev.facedown.barbarossa.internal.text.MatchKey;
import dev.facedown.barbarossa.internal.text.Orthography;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What a seat knows of another's sculpture: everyone's questions, and its own letters and wrong guesses. */
record SculptureEvidence(
        List<Question> questions,
        List<Clue> letters,
        List<String> wrongGuesses,
        Orthography orthography,
        Judging judging) {

    static SculptureEvidence of(BarbarossaView view, int sculpture) {
        List<Clue> letters = new ArrayList<>();
        for (Clue clue : view.letters()) {
            if (clue.sculpture() == sculpture) {
                letters.add(clue);
            }
        }
        List<String> wrongGuesses = new ArrayList<>();
        for (Attempt guess : view.guesses()) {
            if (guess.sculpture() == sculpture && guess.status() == Attempt.Status.WRONG) {
                guess.text().ifPresent(wrongGuesses::add);
            }
        }
        return new SculptureEvidence(
                view.sculpture(sculpture).questions(),
                letters,
                wrongGuesses,
                Orthography.of(view.rules().language().orElse(Locale.ROOT)),
                view.rules().judging());
    }

    /** Compares only what a bot weighs. The first call of a record's own {@code equals} takes tens of milliseconds. */
    boolean isSameAs(SculptureEvidence other) {
        boolean same = questions.size() == other.questions.size()
                && letters.size() == other.letters.size()
                && wrongGuesses.equals(other.wrongGuesses)
                && orthography.equals(other.orthography)
                && judging == other.judging;
        for (int i = 0; same && i < questions.size(); i++) {
            Question one = questions.get(i);
            Question two = other.questions.get(i);
            same = one.text().equals(two.text()) && one.answer().equals(two.answer());
        }
        for (int i = 0; same && i < letters.size(); i++) {
            Clue one = letters.get(i);
            Clue two = other.letters.get(i);
            same = one.position() == two.position()
                    && one.from() == two.from()
                    && SpelledWord.text(one).equals(SpelledWord.text(two));
        }
        return same;
    }

    /** What the makers said to the questions that a list can read, in their order. */
    Answers answers(Function<String, Optional<Meaning>> read) {
        Map<Meaning, Reply> replies = new LinkedHashMap<>();
        int unansweredStreak = 0;
        for (Question question : questions) {
            Optional<Meaning> meaning = read.apply(question.text());
            if (meaning.isPresent()) {
                Reply reply = question.answer().orElse(Reply.DONT_KNOW);
                boolean told = reply != Reply.DONT_KNOW;
                if (told || !replies.containsKey(meaning.get())) {
                    replies.put(meaning.get(), reply);
                }
                unansweredStreak = told ? 0 : unansweredStreak + 1;
            }
        }
        return new Answers(replies, unansweredStreak);
    }

    /**
     * @param replies a maker who is asked twice is believed the second time, and a question that was disallowed or
     *     lapsed counts as not known
     * @param unansweredStreak how many of the latest questions, in a row, got no answer or "don't know"
     */
    record Answers(Map<Meaning, Reply> replies, int unansweredStreak) {}

    /** Whether a wrong guess shows that a word is not the topic. A maker may have refused dứa for dừa. */
    boolean rulesOut(String wrongGuess, String word) {
        return key(wrongGuess).equals(key(word));
    }

    private String key(String text) {
        List<String> split = LetterSplitter.split(text, orthography);
        return judging == Judging.AUTOMATIC ? MatchKey.of(split, orthography) : MatchKey.binding(split, orthography);
    }

    boolean hasLetter(LetterSlot slot) {
        for (Clue clue : letters) {
            if (clue.position() == slot.number() && clue.from() == slot.from()) {
                return true;
            }
        }
        return false;
    }
}
