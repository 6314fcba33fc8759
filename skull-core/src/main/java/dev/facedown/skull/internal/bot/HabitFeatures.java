package dev.facedown.skull.internal.bot;

import static dev.facedown.skull.internal.bot.PositionFeatures.RELATIVE_SEATS;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullView.Phase;
import java.util.List;

/**
 * Adds how the rivals play to a decision's {@link PositionFeatures}: their {@link Habits} together and singly, and what
 * those say of the discs now on the mats. Its rows come after the position's, so that a network that reads habits can
 * start as a copy of one that does not.
 */
public final class HabitFeatures implements DecisionFeatures {
    private static final int SITUATION_ROWS = 719;
    static final int MOVE_ROWS = 16;
    public static final int ROWS = PositionFeatures.ROWS + SITUATION_ROWS + MOVE_ROWS;

    private static final int GRADES = 8;

    private final PositionFeatures features;
    private final Position position;
    private final Habits habits;
    private final List<PlayerFacts> clockwise;
    private final HabitCounts rivals = new HabitCounts();

    /** For each number of rivals' discs, the chance of flipping that many flowers, the safest first. */
    private final float[] successChances;

    public HabitFeatures(PositionFeatures features, Position position, Habits habits) {
        this.features = features;
        this.position = position;
        this.habits = habits;
        clockwise = features.clockwise();
        // Those who are out still count, since players at one table often play alike.
        position.players().stream()
                .filter(player -> !player.equals(clockwise.get(0)))
                .forEach(rival -> rivals.add(habits.of(rival)));
        successChances = successChances();
    }

    private float[] successChances() {
        int[] faceDown = new int[clockwise.size()];
        float[] risks = new float[faceDown.length];
        int discs = 0;
        for (int index = 1; index < faceDown.length && position.phase != Phase.OPENING; index++) {
            faceDown[index] = Math.max(0, clockwise.get(index).faceDown());
            risks[index] = risk(clockwise.get(index), faceDown[index]);
            discs += faceDown[index];
        }
        float[] chances = new float[discs + 1];
        chances[0] = 1;
        for (int flips = 1; flips <= discs; flips++) {
            int safest = 0;
            for (int index = 1; index < faceDown.length; index++) {
                safest = faceDown[index] > 0 && (safest == 0 || risks[index] < risks[safest]) ? index : safest;
            }
            chances[flips] = chances[flips - 1] * (1 - risks[safest]);
            risks[safest] = risk(clockwise.get(safest), --faceDown[safest]);
        }
        return chances;
    }

    /** Returns how often a rival's disc at this height has been a skull, filled in from the other rivals' counts. */
    private float risk(PlayerFacts rival, int height) {
        if (height == rival.lastChanceHeight || rival.skullGrade() == PlayerFacts.NO_SKULL) {
            return 0;
        }
        HabitCounts own = habits.of(rival);
        Habit habit = Habit.skullAt(height, rival);
        float usual = rivals.rate(Habit.SHOWS_A_SKULL, 0.25f, 2);
        float expected = rivals.rate(habit, usual, 2) * own.rate(Habit.SHOWS_A_SKULL, usual, 4) / usual;
        return own.rate(habit, Math.min(1, expected), 4);
    }

    @Override
    public SparseFeatures situation(SkullPlace skull) {
        SparseFeatures f = features.situation(skull).extended(HabitCounts.HABITS.length + 3 * clockwise.size());
        for (Habit habit : HabitCounts.HABITS) {
            int chances = rivals.chances(habit);
            f.fact(chances < 3 ? 0 : chances < 6 ? 1 : chances < 14 ? 2 : 3, 4)
                    .fact((int) (GRADES * rivals.rate(habit, 0.5f, 0.5f)), GRADES)
                    .addIf(chances > 0);
        }
        HabitCounts own = habits.of(clockwise.get(0));
        f.fact(own.grade(Habit.SHOWS_A_SKULL), 5)
                .fact(own.grade(Habit.BLUFFS), 5)
                .add();
        f.fact(successGrade(position.highBid + 1), GRADES).fact(skull.isOnMat()).addIf(position.phase == Phase.BIDDING);
        f.fact(successGrade(position.discsOnMats), GRADES).fact(skull.isOnMat()).addIf(position.phase != Phase.OPENING);
        int block = f.nextBlock();
        for (int index = 1; index < clockwise.size(); index++) {
            f.rewind(block);
            describeRival(f, clockwise.get(index), features.relativeSeat(index) - 1);
        }
        return f;
    }

    private void describeRival(SparseFeatures f, PlayerFacts rival, int relativeSeat) {
        HabitCounts counts = habits.of(rival);
        f.fact(relativeSeat, RELATIVE_SEATS - 1)
                .fact(counts.grade(Habit.RAISES_A_LOW_BID), 5)
                .fact(counts.grade(Habit.RAISES_A_HIGH_BID), 5)
                .addIf(!rival.passed);
        f.fact(relativeSeat, RELATIVE_SEATS - 1)
                .fact(grade(risk(rival, position.phase == Phase.OPENING ? 1 : rival.faceDown())), GRADES)
                .fact(rival.winsToMatchPoint == 0)
                .add();
        f.fact(position.stance(rival) == 3)
                .fact(counts.grade(Habit.BLUFFS), 5)
                .fact(counts.grade(Habit.JUMPS), 5)
                .add();
    }

    @Override
    public SparseFeatures[] moves(List<SkullCommand> commands) {
        SparseFeatures[] moves = features.moves(commands);
        for (int index = 0; index < moves.length; index++) {
            SparseFeatures f = moves[index].extended(1);
            f.rewind(PositionFeatures.ROWS + SITUATION_ROWS);
            if (commands.get(index) instanceof SkullCommand.Bid bid) {
                f.fact(successGrade(bid.count()), 2 * GRADES).add();
            } else if (commands.get(index) instanceof SkullCommand.Flip flip) {
                PlayerFacts owner = position.of(flip.seat());
                f.fact(GRADES + grade(risk(owner, owner.faceDown())), 2 * GRADES)
                        .add();
            }
            moves[index] = f;
        }
        return moves;
    }

    private int successGrade(int bid) {
        int flips = Math.max(0, Math.min(bid - clockwise.get(0).placed, successChances.length - 1));
        return (int) Math.min(GRADES - 1, GRADES * successChances[flips]);
    }

    /** Small risks are graded more finely, since they decide most flips. */
    private static int grade(float risk) {
        return (int) Math.min(GRADES - 1, GRADES * Math.sqrt(risk));
    }
}
