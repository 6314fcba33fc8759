package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A bot's page on one sculpture: what follows from the evidence, and what it could try next. */
final class Page {
    /** In bits. A question or letter that promises less is not worth anyone's time. */
    private static final double LEAST_NARROWING = 0.08;

    private final int sculpture;
    private final TopicList list;
    private final Locale locale;
    private final Evidence evidence;
    private final Candidates candidates;
    private final Optional<Plan> guess;

    // Worked out when first wanted: most pages are opened only to see whether to curse.
    private @Nullable List<Plan> questions;
    private @Nullable List<Plan> letters;

    Page(int sculpture, TopicList list, Locale locale, Evidence evidence) {
        this.sculpture = sculpture;
        this.list = list;
        this.locale = locale;
        this.evidence = evidence;
        this.candidates = new Candidates(list, locale, evidence);
        this.guess = candidates.favourite().map(this::guessOf);
    }

    int sculpture() {
        return sculpture;
    }

    Evidence evidence() {
        return evidence;
    }

    /** The best guess, worth its chance of being right. */
    Optional<Plan> guess() {
        return guess;
    }

    /** A maker reads 橋 more easily than はし, but the engine is sure to match only the reading. */
    private Plan guessOf(Spelling spelling) {
        String text = evidence.judging() == Judging.AUTOMATIC ? spelling.reading() : spelling.name();
        return new Plan(new BarbarossaCommand.Guess(sculpture, text), candidates.chanceOfTopic(spelling));
    }

    /** The questions that nobody has put yet and that would tell something. */
    List<Plan> questions() {
        if (questions == null) {
            questions = new ArrayList<>();
            Set<Integer> asked = evidence.answers(list.traits()).keySet();
            double doubt = candidates.doubt();
            for (int trait = 0; trait < list.traits().size(); trait++) {
                if (!asked.contains(trait)) {
                    var ask = new BarbarossaCommand.Ask(sculpture, list.traits().question(trait, locale));
                    consider(ask, candidates.narrowingOf(trait), doubt, questions);
                }
            }
        }
        return questions;
    }

    /** The letters that the bot lacks and that would tell something. */
    List<Plan> letters() {
        if (letters == null) {
            letters = new ArrayList<>();
            double doubt = candidates.doubt();
            for (Position position : list.positions()) {
                if (!evidence.hasLetter(position)) {
                    var ask = new BarbarossaCommand.AskLetter(sculpture, position.number(), position.from());
                    consider(ask, candidates.narrowingOf(position), doubt, letters);
                }
            }
        }
        return letters;
    }

    /** A plan is worth the share of the doubt that it removes, so a bot finishes one riddle before it starts another. */
    private void consider(BarbarossaCommand command, double narrowing, double doubt, List<Plan> plans) {
        double bits = narrowing * candidates.listed();
        if (bits >= LEAST_NARROWING) {
            // The doubt caps what a letter is good for, but of two that would settle it the more telling is safer.
            plans.add(new Plan(command, bits / (1 + Math.max(doubt, narrowing))));
        }
    }
}
