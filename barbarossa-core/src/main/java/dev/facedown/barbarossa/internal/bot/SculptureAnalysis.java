package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.internal.meaning.Meaning;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The guess, questions and letters that a bot could try on one sculpture, scored by its {@link TopicPosterior}. */
final class SculptureAnalysis {
    /** In bits. A question or letter that promises less is not worth anyone's time. */
    private static final double MIN_INFORMATION_GAIN = 0.08;

    /** Above this chance that the topic is not on the list, the bot sets about spelling it out. */
    private static final double LIKELY_UNLISTED = 0.5;

    private final int sculpture;
    private final TopicCatalog catalog;
    private final Locale locale;
    private final SculptureEvidence evidence;
    private final SculptureEvidence.Answers answers;
    private final SpelledWord spelled;
    private final TopicPosterior posterior;
    private final @Nullable ScoredCommand guess;

    // Computed lazily: most analyses are made only to decide whether to curse, which needs just the guess.
    private @Nullable List<ScoredCommand> questions;
    private @Nullable List<ScoredCommand> letters;

    SculptureAnalysis(
            int sculpture,
            TopicCatalog catalog,
            Locale locale,
            SculptureEvidence evidence,
            SculptureEvidence.Answers answers) {
        this.sculpture = sculpture;
        this.catalog = catalog;
        this.locale = locale;
        this.evidence = evidence;
        this.answers = answers;
        this.spelled = new SpelledWord(evidence.letters());
        this.posterior = TopicPosterior.of(catalog, locale, evidence, answers.replies());
        this.guess = bestGuess();
    }

    int sculpture() {
        return sculpture;
    }

    SculptureEvidence evidence() {
        return evidence;
    }

    int unansweredStreak() {
        return answers.unansweredStreak();
    }

    /** The best guess, scored by its chance of being right. */
    @Nullable
    ScoredCommand guess() {
        return guess;
    }

    /** A reading that is spelled out in full cannot be wrong, whether or not the list has it. */
    private @Nullable ScoredCommand bestGuess() {
        String word = spelled.whole().orElse(null);
        if (word != null && evidence.wrongGuesses().stream().noneMatch(tried -> evidence.rulesOut(tried, word))) {
            return new ScoredCommand(new BarbarossaCommand.Guess(sculpture, word), 1);
        }
        return posterior.mostLikelySpelling().map(this::guessOf).orElse(null);
    }

    /** A maker reads 橋 more easily than はし, but the engine is sure to match only the reading. */
    private ScoredCommand guessOf(Spelling spelling) {
        String text = evidence.judging() == Judging.AUTOMATIC ? spelling.reading() : spelling.name();
        return new ScoredCommand(new BarbarossaCommand.Guess(sculpture, text), posterior.chanceOfTopic(spelling));
    }

    /** More than any question can score, and far cheaper to work out than the questions. */
    double questionCeiling() {
        return score(TopicPosterior.MAX_GAIN);
    }

    /** The questions that nobody has put yet and that would tell something. */
    List<ScoredCommand> questions() {
        if (questions == null) {
            questions = new ArrayList<>();
            double[] gains = posterior.informationGains();
            for (int trait = 0; trait < gains.length; trait++) {
                if (gains[trait] >= MIN_INFORMATION_GAIN && !answers.replies().containsKey(new Meaning.Trait(trait))) {
                    var ask = new BarbarossaCommand.Ask(sculpture, catalog.question(trait, locale));
                    addIfInformative(ask, gains[trait], questions);
                }
            }
        }
        return questions;
    }

    /** The letters that the bot lacks and that would tell something. */
    List<ScoredCommand> letters() {
        if (letters == null) {
            letters = new ArrayList<>();
            for (int index = 0; index < LetterSlot.ALL.size(); index++) {
                LetterSlot slot = LetterSlot.ALL.get(index);
                if (!evidence.hasLetter(slot)) {
                    var ask = new BarbarossaCommand.AskLetter(sculpture, slot.number(), slot.from());
                    addIfInformative(ask, posterior.informationGainOfSlot(index), letters);
                }
            }
            nextLetterToSpell().ifPresent(letters::add);
        }
        return letters;
    }

    private Optional<ScoredCommand> nextLetterToSpell() {
        double chanceUnlisted = 1 - posterior.chanceListed();
        OptionalInt position = spelled.nextPosition();
        if (chanceUnlisted <= LIKELY_UNLISTED || !position.isPresent()) {
            return Optional.empty();
        }
        var ask = new BarbarossaCommand.AskLetter(sculpture, position.getAsInt(), From.START);
        return Optional.of(new ScoredCommand(ask, chanceUnlisted * spelled.progressOfOneLetter()));
    }

    private void addIfInformative(BarbarossaCommand command, double gain, List<ScoredCommand> commands) {
        if (gain * posterior.chanceListed() >= MIN_INFORMATION_GAIN) {
            commands.add(new ScoredCommand(command, score(gain)));
        }
    }

    /** Scores by the share of the entropy removed, so that a bot finishes one riddle before it starts another. */
    private double score(double gain) {
        // A letter's gain can exceed the topic's entropy. The score then stays below 1, but still grows with it.
        return gain * posterior.chanceListed() / (1 + Math.max(posterior.topicEntropy(), gain));
    }
}
