package dev.facedown.skull.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.skull.bot.SkullEstimate;
import dev.facedown.skull.bot.SkullSampler;
import dev.facedown.suites.Allocation;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What a thread remembers between calls changes their cost, and nothing else. */
class SeenGameTest {
    private static final SkullCommand FLOWER = new SkullCommand.Place(Disc.FLOWER);
    private static final SkullCommand SKULL = new SkullCommand.Place(Disc.SKULL);
    private static final Seat ME = Seat.of(0);

    private record Question(SkullView view, List<SkullEvent> seen) {
        static Question of(RecordedGame game, Viewer viewer) {
            return new Question(game.state.view(viewer), game.seenBy(viewer));
        }

        Object sample(RandomSource random) {
            return SkullSampler.sample(view, seen, random);
        }

        SkullEstimate estimate() {
            return SkullEstimate.of(view, seen);
        }

        Object advice() {
            return SkullBots.advice(view, seen);
        }

        Object figures(SkullEstimate estimate) {
            return view.seats().stream()
                    .map(player -> List.of(estimate.stack(player.seat()), estimate.lost(player.seat())))
                    .toList();
        }

        /** Has the thread remember another game for this viewer. */
        Question afresh() {
            SkullRules other =
                    SkullRules.builder().lastChance(!view.rules().lastChance()).build();
            of(new RecordedGame(3, other, bound -> 0), view.viewer()).sample(bound -> 0);
            return this;
        }
    }

    @Property(tries = 12, seed = "1")
    void everySampleIsTheOneThatAFreshStartDraws(@ForAll long seed) {
        List<Question> questions = questions(seed, 2);
        RandomSource random = RandomSource.seeded(seed);
        List<Object> samples =
                questions.stream().map(asked -> asked.sample(random)).toList();

        RandomSource same = RandomSource.seeded(seed);
        assertThat(questions).map(asked -> asked.afresh().sample(same)).isEqualTo(samples);
    }

    @Property(tries = 6, seed = "2")
    void adviceAndEstimatesAreThoseOfAFreshStartAndAnEstimateNeverChanges(@ForAll long seed) {
        List<Question> questions = questions(seed, 20);
        List<Object> advice = new ArrayList<>();
        List<SkullEstimate> estimates = new ArrayList<>();
        for (Question asked : questions) {
            asked.sample(bound -> bound - 1);
            advice.add(asked.advice());
            estimates.add(asked.estimate());
        }

        for (int i = 0; i < questions.size(); i++) {
            Question asked = questions.get(i);
            assertThat(asked.afresh().advice()).isEqualTo(advice.get(i));
            assertThat(asked.figures(asked.estimate())).isEqualTo(asked.figures(estimates.get(i)));
        }
    }

    /** Follows two games for several viewers. Some questions are repeated, go back, or take a branch that is dropped. */
    private static List<Question> questions(long seed, int oneMoveIn) {
        Random random = new Random(seed);
        List<Question> questions = new ArrayList<>();
        Consumer<RecordedGame> ask = game -> {
            if (random.nextInt(oneMoveIn) == 0) {
                Viewer viewer = List.of(Viewer.spectator(), ME, Seat.of(1)).get(random.nextInt(3));
                Question asked = Question.of(game, viewer);
                questions.add(random.nextInt(10) == 0 ? branch(game, viewer, random) : asked);
                questions.add(asked);
                questions.add(random.nextInt(10) == 0 ? questions.get(random.nextInt(questions.size())) : asked);
            }
        };
        RecordedGame.anyGame(seed, ask);
        RecordedGame.anyGame(seed + 1, ask);
        return questions;
    }

    private static Question branch(RecordedGame game, Viewer viewer, Random random) {
        RecordedGame branch = game.copy();
        if (!branch.state.isOver()) {
            playAnyMove(branch, random);
        }
        return Question.of(branch, viewer);
    }

    private static void playAnyMove(RecordedGame game, Random random) {
        Seat seat = game.state.awaiting().get(0);
        List<SkullCommand> legal = game.state.view(seat).legalCommands();
        game.play(seat, legal.get(random.nextInt(legal.size())), random::nextInt);
    }

    @Test
    void oneViewersFacesNeverReachAnothersAnswerEvenFromTheSameList() {
        List<Object> answers = new ArrayList<>();
        for (SkullCommand secret : List.of(FLOWER, SKULL)) {
            RecordedGame game = new RecordedGame().play(secret, FLOWER, FLOWER, new SkullCommand.Bid(1));
            new Question(game.view(0), game.events).advice();
            Question rival = new Question(game.view(1), game.events);
            answers.add(List.of(rival.sample(RandomSource.seeded(1)), rival.advice(), rival.figures(rival.estimate())));
        }
        assertThat(answers.get(0)).isEqualTo(answers.get(1));
    }

    @Test
    void knownEventsAreStillRefusedWithAnotherViewAndARefusalLeavesNoTrace() {
        Question flower = Question.of(new RecordedGame().play(FLOWER), ME);
        Question skull = Question.of(new RecordedGame().play(SKULL), ME);
        Object sample = flower.sample(RandomSource.seeded(1));

        assertThatIllegalArgumentException().isThrownBy(new Question(skull.view, flower.seen)::advice);
        assertThat(flower.sample(RandomSource.seeded(1))).isEqualTo(sample);
    }

    @Test
    void aRandomSourceMayItselfTakeSamples() {
        RecordedGame game = new RecordedGame().play(FLOWER, FLOWER);
        Question now = Question.of(game, ME);
        Question later = Question.of(game.play(FLOWER), ME);
        Object sample = now.sample(bound -> 0);

        RandomSource meddling = bound -> {
            later.sample(most -> most - 1);
            return 0;
        };
        assertThat(now.sample(meddling)).isEqualTo(sample);
    }

    @Test
    void theNextPositionOfALongGameCostsASmallPartOfAFreshStart() {
        SkullRules rules = SkullRules.builder().winsNeeded(5).build();
        RecordedGame game = new RecordedGame(6, rules, bound -> 0);
        Random random = new Random(1);
        List<Question> positions = new ArrayList<>();
        while (!game.state.isOver()) {
            playAnyMove(game, random);
            positions.add(Question.of(game, ME));
        }
        List<Question> last = positions.subList(positions.size() - 5, positions.size());
        List<Consumer<Question>> calls = List.of(asked -> asked.sample(bound -> 0), Question::advice);
        for (Consumer<Question> call : calls) {
            long fresh = Allocation.least(() -> call.accept(last.get(0).afresh()));
            Iterator<Question> next = last.iterator();
            call.accept(positions.get(positions.size() - 6));
            assertThat(Allocation.least(() -> call.accept(next.next()))).isLessThan(fresh / 4);
        }
    }
}
