package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Choice;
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

/** Plays twenty questions against its list. Each choice follows from the view and its random source alone. */
final class CasualBot implements Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    /** The chance of being right at which a guess is worth a curse stone, or giving up step 1. */
    private static final double SURE = 0.7;

    /** The chance at which a guess is better than one more question in step 2. */
    private static final double LIKELY = 0.3;

    /** The chance below which a guess is not worth going out of the way for. */
    private static final double LONG_SHOT = 0.1;

    // In points, for choosing a route.
    private static final double SURE_GUESS = 3;
    private static final double QUESTIONS = 1.5;
    private static final double LETTER = 1.5;

    /** After this many questions in a row that told nothing, a maker gets no more than this many in a step. */
    private static final int PATIENCE = 2;

    /** Plans this close to the best count as equal, so that no seat or question is always picked on first. */
    private static final double AS_GOOD = 0.97;

    private static final BarbarossaCommand DONE = new BarbarossaCommand.Done();

    private final RandomSource random;
    private final TopicList list;
    private final Locale locale;
    private final Maker maker;

    /** Only saves time: a page is used again while the view's evidence is the same as its own. */
    private final Map<Integer, Page> pages = new HashMap<>();

    CasualBot(RandomSource random, TopicList list, Locale locale) {
        this.random = random;
        this.list = list;
        this.locale = locale;
        this.maker = new Maker(random, list, locale);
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
                && pages(view).anyMatch(page -> !page.questions().isEmpty());
        boolean hasLetter = pages(view).anyMatch(page -> !page.letters().isEmpty());
        double questions = hasQuestion || guess(view, LONG_SHOT).isPresent() ? QUESTIONS : 0;
        return new Route(view, guess(view, SURE).isPresent() ? SURE_GUESS : questions, hasLetter ? LETTER : 0).move();
    }

    /** A wrong guess costs nothing, so with nothing left to ask even a long shot beats being done. */
    private BarbarossaCommand stepTwo(BarbarossaView view) {
        return guess(view, LIKELY)
                .or(() -> question(view))
                .or(() -> guess(view, 0))
                .orElse(DONE);
    }

    private Optional<BarbarossaCommand> guess(BarbarossaView view, double leastChance) {
        return plans(view, page -> page.guess().filter(plan -> plan.worth() >= leastChance).stream())
                .max(Comparator.comparingDouble(Plan::worth))
                .map(Plan::command);
    }

    private Optional<BarbarossaCommand> question(BarbarossaView view) {
        if (view.choice(Choice.Type.ASK).isEmpty()) {
            return Optional.empty();
        }
        int asked = view.rules().maxQuestions() - view.questionsLeft();
        return oneOfTheBest(plans(view, page -> {
            // Only a no ends a step, so a maker who is away or does not know would get the whole list at once.
            int shrugs = page.evidence().shrugs(list.traits());
            return Math.min(shrugs, asked) >= PATIENCE
                    ? Stream.empty()
                    : page.questions().stream().map(plan -> plan.times(1.0 / (1 + shrugs)));
        }));
    }

    private Optional<BarbarossaCommand> letter(BarbarossaView view) {
        return oneOfTheBest(plans(view, page -> page.letters().stream()));
    }

    /** Each target's plans, weighed by what its next peg pays the guesser. */
    private Stream<Plan> plans(BarbarossaView view, Function<Page, Stream<Plan>> ofPage) {
        return pages(view).flatMap(page -> {
            int pegs = view.sculpture(page.sculpture()).pegs().size();
            int points = Math.max(1, view.rules().guessPoints().get(pegs));
            return ofPage.apply(page).map(plan -> plan.times(points));
        });
    }

    private Optional<BarbarossaCommand> oneOfTheBest(Stream<Plan> plans) {
        List<Plan> all = plans.toList();
        double most = all.stream().mapToDouble(Plan::worth).max().orElse(0);
        List<Plan> best =
                all.stream().filter(plan -> plan.worth() >= most * AS_GOOD).toList();
        return best.isEmpty()
                ? Optional.empty()
                : Optional.of(best.get(random.nextInt(best.size())).command());
    }

    private Stream<Page> pages(BarbarossaView view) {
        return view.targets().stream().map(sculpture -> page(sculpture, Evidence.of(view, sculpture)));
    }

    private Page page(int sculpture, Evidence evidence) {
        Page page = pages.get(sculpture);
        if (page == null || !page.evidence().equals(evidence)) {
            page = new Page(sculpture, list, locale, evidence);
            pages.put(sculpture, page);
        }
        return page;
    }
}
