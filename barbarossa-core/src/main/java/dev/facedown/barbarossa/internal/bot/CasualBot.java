package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.internal.meaning.Meaning;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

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
        if (view.choice(Choice.Type.CURSE).isPresent() && guess(view, SURE).isPresent()) {
            return Optional.of(new BarbarossaCommand.Curse());
        }
        if (view.awaiting().stream().noneMatch(view.viewer()::equals)) {
            return Optional.empty();
        }
        return Optional.of(
                switch (view.phase()) {
                    case SCULPTING -> maker.sculpt(view);
                    case ANSWERING -> maker.answer(view);
                    case JUDGING -> maker.judge(view);
                    case MOVING -> move(view);
                    case LETTER -> letter(view).orElse(DONE);
                    case STEP_ONE ->
                        guess(view, SURE).isPresent() ? DONE : question(view).orElse(DONE);
                    case STEP_TWO -> stepTwo(view);
                    case CURSING -> guess(view, SURE).or(() -> letter(view)).orElseGet(() -> stepTwo(view));
                    case CURSE_AGAIN, OVER -> DONE;
                });
    }

    private BarbarossaCommand move(BarbarossaView view) {
        boolean hasQuestion = view.rules().maxQuestions() > 0
                && analyses(view)
                        .anyMatch(analysis -> analysis.unansweredStreak() < MAX_UNANSWERED
                                && !analysis.questions().isEmpty());
        boolean hasLetter =
                analyses(view).anyMatch(analysis -> !analysis.letters().isEmpty());
        double questions = hasQuestion || guess(view, LONG_SHOT).isPresent() ? QUESTION_POINTS : 0;
        return new MovementPlanner(
                        view,
                        guess(view, SURE).isPresent() ? SURE_GUESS_POINTS : questions,
                        hasLetter ? LETTER_POINTS : 0)
                .move();
    }

    /** A wrong guess costs nothing, so with nothing left to ask even a long shot beats being done. */
    private BarbarossaCommand stepTwo(BarbarossaView view) {
        return guess(view, LIKELY)
                .or(() -> question(view))
                .or(() -> guess(view, 0))
                .orElse(DONE);
    }

    private Optional<BarbarossaCommand> guess(BarbarossaView view, double leastChance) {
        return scoredCommands(
                        view, analysis -> analysis.guess().filter(scored -> scored.score() >= leastChance).stream())
                .max(Comparator.comparingDouble(ScoredCommand::score))
                .map(ScoredCommand::command);
    }

    private Optional<BarbarossaCommand> question(BarbarossaView view) {
        if (view.choice(Choice.Type.ASK).isEmpty()) {
            return Optional.empty();
        }
        int asked = view.rules().maxQuestions() - view.questionsLeft();
        return oneOfTheBest(scoredCommands(view, analysis -> {
            // Only a "no" ends a step, so without this limit a maker who never knows is asked the whole list.
            int unansweredStreak = analysis.unansweredStreak();
            return Math.min(unansweredStreak, asked) >= MAX_UNANSWERED
                    ? Stream.empty()
                    : analysis.questions().stream().map(scored -> scored.times(1.0 / (1 + unansweredStreak)));
        }));
    }

    private Optional<BarbarossaCommand> letter(BarbarossaView view) {
        return oneOfTheBest(scoredCommands(view, analysis -> analysis.letters().stream()));
    }

    /** Each target's commands, with their scores multiplied by what its next peg pays the guesser. */
    private Stream<ScoredCommand> scoredCommands(
            BarbarossaView view, Function<SculptureAnalysis, Stream<ScoredCommand>> commandsOf) {
        return analyses(view).flatMap(analysis -> {
            int pegs = view.sculpture(analysis.sculpture()).pegs().size();
            int points = Math.max(1, view.rules().guessPoints().get(pegs));
            return commandsOf.apply(analysis).map(scored -> scored.times(points));
        });
    }

    private Optional<BarbarossaCommand> oneOfTheBest(Stream<ScoredCommand> scoredCommands) {
        List<ScoredCommand> all = scoredCommands.toList();
        double most = all.stream().mapToDouble(ScoredCommand::score).max().orElse(0);
        List<ScoredCommand> best = all.stream()
                .filter(scored -> scored.score() >= most * NEAR_BEST)
                .toList();
        return best.isEmpty()
                ? Optional.empty()
                : Optional.of(best.get(random.nextInt(best.size())).command());
    }

    private Stream<SculptureAnalysis> analyses(BarbarossaView view) {
        return view.targets().stream().map(sculpture -> analysis(sculpture, SculptureEvidence.of(view, sculpture)));
    }

    private SculptureAnalysis analysis(int sculpture, SculptureEvidence evidence) {
        SculptureAnalysis analysis = analysisCache.get(sculpture);
        if (analysis == null || !analysis.evidence().equals(evidence)) {
            var answers = evidence.answers(text -> meaningCache.computeIfAbsent(text, catalog.reader()::read));
            analysis = new SculptureAnalysis(sculpture, catalog, locale, evidence, answers);
            analysisCache.put(sculpture, analysis);
        }
        return analysis;
    }
}
