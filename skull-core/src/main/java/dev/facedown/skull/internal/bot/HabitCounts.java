package dev.facedown.skull.internal.bot;

/** How often each {@link Habit} could have shown, and how often it did, for one player or several. */
@SuppressWarnings("EnumOrdinal") // Arrays indexed by habit are faster than maps, and this is on training's hot path.
final class HabitCounts {
    static final Habit[] HABITS = Habit.values();

    private final int[] chances = new int[HABITS.length];
    private final int[] timesDone = new int[HABITS.length];

    void tally(Habit habit, boolean did) {
        chances[habit.ordinal()]++;
        timesDone[habit.ordinal()] += did ? 1 : 0;
    }

    void add(HabitCounts other) {
        for (int habit = 0; habit < HABITS.length; habit++) {
            chances[habit] += other.chances[habit];
            timesDone[habit] += other.timesDone[habit];
        }
    }

    int chances(Habit habit) {
        return chances[habit.ordinal()];
    }

    /** Returns how often it is done, drawn towards an expected rate that counts as this many chances. */
    float rate(Habit habit, float expected, float weight) {
        return (timesDone[habit.ordinal()] + weight * expected) / (chances(habit) + weight);
    }

    /** Returns 0 if it never could have shown, and otherwise a grade from 1 for rarely to 4 for mostly. */
    int grade(Habit habit) {
        return chances(habit) == 0 ? 0 : 1 + (int) (4 * rate(habit, 0.5f, 1));
    }
}
