package dev.facedown.skull.bot;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.NullMarked;

/**
 * Learns to win by playing: an actor-critic policy gradient. Left alone, self-play goes round in circles, as bluffing
 * beats trust and suspicion beats bluffing. A fading reward for variety and a pull towards its own recent strategy damp
 * the circling, and the result is an average over the run, in which what is left of it cancels out.
 *
 * <p>Nothing depends on how long the run will be, so a short run is the beginning of a long one.
 */
@NullMarked
public final class Learner {
    private static final int DECISIONS_PER_STEP = 3072;

    /** How much a move is judged by what followed, rather than by the next estimate alone: the λ of TD(λ). */
    private static final float HINDSIGHT = 0.3f;

    private static final float CRITIC_WEIGHT = 2;

    /** The pull needs a second network's opinion, so it is applied to one decision in this many, that much harder. */
    private static final int PULL_EVERY = 4;

    private static final int RECENT_STEPS = 100;

    /** The learning rate and the reward for variety fade with the square root of the games played, in this unit. */
    private static final double FADING_GAMES = 75_000;

    /**
     * How to learn.
     *
     * @param rate the first learning rate
     * @param variety the first reward for a mix's entropy, in games won
     * @param pull the penalty for a mix's divergence from the recent one
     * @param recency the result leans on about the last 1/recency of the run
     */
    record Plan(double rate, double variety, float pull, int recency) {}

    /** A game to play. The learner takes every seat that has no opponent. */
    record Lesson(int players, SkullRules rules, SortedMap<Seat, Bot<SkullCommand, SkullEvent, SkullView>> opponents) {}

    private static final class Decision {
        final Seat seat;
        final Features situation;
        final Features[] moves;
        final Features truth;
        final float[] hidden;
        final Mix mix;
        final int move;
        final float winChance;

        Decision(Seat seat, Position position, Features truth, Network network, RandomSource random) {
            this.seat = seat;
            this.truth = truth;
            situation = position.situation();
            moves = position.moves();
            hidden = network.hidden(situation);
            mix = network.mix(moves, hidden);
            move = mix.draw(random);
            winChance = (float) (1 / (1 + StrictMath.exp(-network.score(truth, hidden))));
        }
    }

    private final Network network;
    private final Network recent;
    private final Network result;
    private final Adam adam;
    private final Plan plan;
    private final Supplier<Lesson> lessons;
    private final RandomSource random;
    private final List<Decision> decisions = new ArrayList<>();
    private long games;
    private int steps;
    private int sinceStep;

    Learner(Network start, Plan plan, Supplier<Lesson> lessons, RandomSource random) {
        this.plan = plan;
        this.lessons = lessons;
        this.random = random;
        network = new Network(Network.ROWS + Truth.ROWS);
        recent = new Network(Network.ROWS);
        result = new Network(Network.ROWS);
        adam = new Adam(network);
        List.of(network, recent, result).forEach(copy -> follow(copy, start, 1));
    }

    /** Plays one more game, and learns from it. */
    public void learn() {
        double fade = 1 / Math.sqrt(1 + games++ / FADING_GAMES);
        review(play(lessons.get()), (float) (plan.variety() * fade));
        if (sinceStep >= DECISIONS_PER_STEP) {
            sinceStep = 0;
            adam.step(++steps, plan.rate() * fade);
            follow(recent, network, 1f / RECENT_STEPS);
            follow(result, network, (float) plan.recency() / (steps + plan.recency()));
        }
    }

    /** Returns what it has learned so far, as the strong bot stores it. */
    public byte[] result() {
        return result.toBytes();
    }

    /** Moves a network's weights this share of the way to another's. */
    private static void follow(Network follower, Network leader, float share) {
        for (int row = 0; row < Network.ROWS; row++) {
            float[] weights = follower.rows[row];
            float[] goal = leader.rows[row];
            for (int unit = 0; unit < Network.WIDTH; unit++) {
                weights[unit] += share * (goal[unit] - weights[unit]);
            }
        }
    }

    private SkullState play(Lesson lesson) {
        Reads reads = new Reads();
        Truth truth = new Truth(lesson.players());
        Step.Played<SkullState, SkullEvent> step = Skull.opening(lesson.players(), lesson.rules(), random);
        while (!step.state().isOver()) {
            SkullState state = step.state();
            for (SkullEvent event : step.events()) {
                reads.observe(event);
                truth.observe(event);
                lesson.opponents().forEach((seat, bot) -> bot.observe(state.redact(event, seat)));
            }
            Seat seat = state.awaiting().get(0);
            SkullView view = state.view(seat);
            var opponent = lesson.opponents().get(seat);
            SkullCommand command =
                    opponent != null ? opponent.choose(view).orElseThrow() : decide(seat, view, reads, truth);
            step = state.play(seat, command, random).orThrow();
        }
        return step.state();
    }

    private SkullCommand decide(Seat seat, SkullView view, Reads reads, Truth truth) {
        List<SkullCommand> legal = view.legalCommands();
        if (!Position.needsThought(view)) {
            return legal.get(random.nextInt(legal.size()));
        }
        var decision = new Decision(seat, new Position(view, reads), truth.describe(view, seat), network, random);
        decisions.add(decision);
        return legal.get(decision.move);
    }

    /** Goes through a game backwards, judging each move by how far it raised its seat's chance of winning. */
    private void review(SkullState end, float variety) {
        float[] later = new float[end.players()];
        later[end.outcome().orElseThrow().winners().get(0).index()] = 1;
        while (!decisions.isEmpty()) {
            Decision decision = decisions.remove(decisions.size() - 1);
            float gain = later[decision.seat.index()] - decision.winChance;
            later[decision.seat.index()] = decision.winChance + HINDSIGHT * gain;
            reinforce(decision, gain, variety);
            sinceStep++;
        }
    }

    private void reinforce(Decision decision, float gain, float variety) {
        Mix mix = decision.mix;
        boolean pulled = plan.pull() > 0 && sinceStep % PULL_EVERY == 0;
        Mix usual = pulled ? recent.mix(decision.moves, recent.hidden(decision.situation)) : mix;
        float[] costs = new float[decision.moves.length];
        float meanCost = 0;
        for (int move = 0; move < costs.length; move++) {
            float divergence = mix.logChance(move) - usual.logChance(move);
            costs[move] = variety * mix.logChance(move) + PULL_EVERY * plan.pull() * divergence;
            meanCost += mix.chance(move) * costs[move];
        }
        float[] hiddenSlopes = new float[Network.WIDTH];
        for (int move = 0; move < costs.length; move++) {
            float slope = (move == decision.move ? gain : 0) - mix.chance(move) * (gain + costs[move] - meanCost);
            adam.raiseScore(decision.moves[move], slope, decision.hidden, hiddenSlopes);
        }
        adam.raiseScore(decision.truth, CRITIC_WEIGHT * gain, decision.hidden, hiddenSlopes);
        adam.raiseHidden(decision.situation, decision.hidden, hiddenSlopes);
    }
}
