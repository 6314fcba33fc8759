package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.internal.meaning.Meaning;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays twenty questions against its topic list.
 *
 * <p>For each sculpture that it may still solve, a {@link SculptureAnalysis} turns the evidence in the view into a
 * posterior over topics, and scores the best guess and each question and letter. The bot weighs those scores by the
 * points at stake, guesses once it is sure enough, and otherwise asks what has about the best score. It looks only one
 * move ahead. Each choice follows from the view and the random source alone, so a new bot can take over at any time.
 */
public final class CasualBot implements Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    /** The chance of being right at which a guess is worth a curse stone, or giving up step 1. */
    private static final double SURE = 0.7;

    /** The chance at which a guess is better than one more question in step 2. */
    private static final double LIKELY = 0.3;

    /** The chance below which a guess is not worth going out of the way for. */
    private static final double LONG_SHOT = 0.1;

    // What the "?" tile and the dwarf are worth to the MovementPlanner, by what the bot could do there.
    private static final double SURE_GUESS_POINTS = 3;
    private static final double QUESTION_POINTS = 1.5;
    private static final double LETTER_POINTS = 1.5;

    /** After this many questions in a row that told nothing, a maker gets no more than this many in a step. */
    private static final int MAX_UNANSWERED = 2;

    /** Scores within this factor of the best count as a tie, so that the same seat or question is not always first. */
    private static final double NEAR_BEST = 0.97;

    private static final BarbarossaCommand DONE = new BarbarossaCommand.Done();

    private final RandomSource random;
    private final TopicCatalog catalog;
    private final Locale locale;
    private final HonestMaker maker;

    /** A cache by sculpture number. An entry is reused while the view's evidence is unchanged. */
    private final Map<Integer, SculptureAnalysis> analysisCache = new HashMap<>();

    /** A cache by a question's text, since every new answer has all of a sculpture's questions weighed again. */
    private final Map<String, Optional<Meaning>> meaningCache = new HashMap<>();

    public CasualBot(HonestMaker maker) {
        this.random = maker.random();
        this.catalog = maker.catalog();
        this.locale = maker.locale();
        this.maker = maker;
    }

    @Override
    public Optional<BarbarossaCommand> choose(BarbarossaView view) {
        if (view.choice(Choice.Type.CURSE).isPresent() && guess(view, SURE) != null) {
            return Optional.of(new BarbarossaCommand.Curse());
        }
        if (!(view.viewer() instanceof Seat seat && view.awaiting().contains(seat))) {
            return Optional.empty();
        }
        BarbarossaCommand command = switch (view.phase()) {
            case SCULPTING -> maker.sculpt(view);
            case ANSWERING -> maker.answer(view);
            case JUDGING -> maker.judge(view);
            case MOVING -> move(view);
            case LETTER -> letter(view);
            case STEP_ONE -> guess(view, SURE) != null ? DONE : question(view);
            case STEP_TWO -> stepTwo(view);
            case CURSING -> curse(view);
            case CURSE_AGAIN, OVER -> DONE;
        };
        return Optional.of(command == null ? DONE : command);
    }

    private BarbarossaCommand move(BarbarossaView view) {
        boolean hasQuestion = false;
        boolean hasLetter = false;
        List<SculptureAnalysis> analyses = analyses(view);
        if (!analyses.isEmpty()) {
            // One sculpture with a question is enough, and this one's are the likeliest to be needed again.
            Collections.swap(analyses, 0, analyses.indexOf(mostPromising(view, analyses)));
        }
        for (SculptureAnalysis analysis : analyses) {
            boolean mayAsk = view.rules().maxQuestions() > 0 && analysis.unansweredStreak() < MAX_UNANSWERED;
            hasQuestion = hasQuestion || (mayAsk && !analysis.questions().isEmpty());
            hasLetter = hasLetter || !analysis.letters().isEmpty();
        }
        double questions = hasQuestion || guess(view, LONG_SHOT) != null ? QUESTION_POINTS : 0;
        return new MovementPlanner(
                        view, guess(view, SURE) != null ? SURE_GUESS_POINTS : questions, hasLetter ? LETTER_POINTS : 0)
                .move();
    }

    private @Nullable BarbarossaCommand curse(BarbarossaView view) {
        BarbarossaCommand command = guess(view, SURE);
        command = command != null ? command : letter(view);
        return command != null ? command : stepTwo(view);
    }

    /** A wrong guess costs nothing, so with nothing left to ask even a long shot beats being done. */
    private @Nullable BarbarossaCommand stepTwo(BarbarossaView view) {
        BarbarossaCommand command = guess(view, LIKELY);
        command = command != null ? command : question(view);
        return command != null ? command : guess(view, 0);
    }

    private @Nullable BarbarossaCommand guess(BarbarossaView view, double leastChance) {
        ScoredCommand best = null;
        for (SculptureAnalysis analysis : analyses(view)) {
            ScoredCommand guess = analysis.guess();
            if (guess != null && guess.score() >= leastChance) {
                ScoredCommand weighed = guess.times(points(view, analysis));
                best = best == null || weighed.score() > best.score() ? weighed : best;
            }
        }
        return best == null ? null : best.command();
    }

    private @Nullable BarbarossaCommand question(BarbarossaView view) {
        if (view.choice(Choice.Type.ASK).isEmpty()) {
            return null;
        }
        int asked = view.rules().maxQuestions() - view.questionsLeft();
        List<SculptureAnalysis> open = analyses(view);
        // Only a "no" ends a step, so without this limit a maker who never knows is asked the whole list.
        open.removeIf(analysis -> Math.min(analysis.unansweredStreak(), asked) >= MAX_UNANSWERED);
        if (open.isEmpty()) {
            return null;
        }
        // Weighing a sculpture's questions is most of a bot's work, so it skips those that cannot come near the best.
        double enough = NEAR_BEST * most(questions(view, mostPromising(view, open)));
        List<ScoredCommand> all = new ArrayList<>();
        for (SculptureAnalysis analysis : open) {
            if (promise(view, analysis) >= enough) {
                all.addAll(questions(view, analysis));
            }
        }
        return oneOfTheBest(all);
    }

    private static List<ScoredCommand> questions(BarbarossaView view, SculptureAnalysis analysis) {
        double chanceOfReply = 1.0 / (1 + analysis.unansweredStreak());
        int points = points(view, analysis);
        List<ScoredCommand> questions = new ArrayList<>();
        for (ScoredCommand question : analysis.questions()) {
            questions.add(question.times(chanceOfReply).times(points));
        }
        return questions;
    }

    /** More than any of a sculpture's {@link #questions} can score. */
    private static double promise(BarbarossaView view, SculptureAnalysis analysis) {
        return analysis.questionCeiling() / (1 + analysis.unansweredStreak()) * points(view, analysis);
    }

    private static SculptureAnalysis mostPromising(BarbarossaView view, List<SculptureAnalysis> analyses) {
        SculptureAnalysis best = analyses.get(0);
        for (SculptureAnalysis analysis : analyses) {
            best = promise(view, analysis) > promise(view, best) ? analysis : best;
        }
        return best;
    }

    private @Nullable BarbarossaCommand letter(BarbarossaView view) {
        List<ScoredCommand> all = new ArrayList<>();
        for (SculptureAnalysis analysis : analyses(view)) {
            for (ScoredCommand letter : analysis.letters()) {
                all.add(letter.times(points(view, analysis)));
            }
        }
        return oneOfTheBest(all);
    }

    /** What a target's next peg pays the guesser. Each command's score is multiplied by it. */
    private static int points(BarbarossaView view, SculptureAnalysis analysis) {
        int pegs = view.sculpture(analysis.sculpture()).pegs().size();
        return Math.max(1, view.rules().guessPoints().get(pegs));
    }

    private static double most(List<ScoredCommand> all) {
        double most = 0;
        for (ScoredCommand scored : all) {
            most = Math.max(most, scored.score());
        }
        return most;
    }

    private @Nullable BarbarossaCommand oneOfTheBest(List<ScoredCommand> all) {
        double most = most(all);
        List<BarbarossaCommand> best = new ArrayList<>();
        for (ScoredCommand scored : all) {
            if (scored.score() >= most * NEAR_BEST) {
                best.add(scored.command());
            }
        }
        return best.isEmpty() ? null : best.get(random.nextInt(best.size()));
    }

    private List<SculptureAnalysis> analyses(BarbarossaView view) {
        List<SculptureAnalysis> analyses = new ArrayList<>();
        for (int sculpture : view.targets()) {
            SculptureEvidence evidence = SculptureEvidence.of(view, sculpture);
            SculptureAnalysis analysis = analysisCache.get(sculpture);
            if (analysis == null || !analysis.evidence().isSameAs(evidence)) {
                var answers = evidence.answers(text -> meaningCache.computeIfAbsent(text, catalog.reader()::read));
                analysis = new SculptureAnalysis(sculpture, catalog, locale, evidence, answers);
                analysisCache.put(sculpture, analysis);
            }
            analyses.add(analysis);
        }
        return analyses;
    }
}
