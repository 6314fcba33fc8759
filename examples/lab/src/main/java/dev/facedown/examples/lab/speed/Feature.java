package dev.facedown.examples.lab.speed;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A public feature, and how to time it. Making one must not touch the engine, which has to stay cold and may be a
 * release without the feature. So the engine's methods are named inside lambdas, and never by a method reference.
 *
 * @param warmUpSeconds more for work that runs more code, since the JIT takes longer over it
 * @param movesPerCall what the warm figures are divided by
 */
record Feature<C, E, V>(
        String title,
        Function<Recording<C, E, V>, Work> work,
        Reach reach,
        int warmUpSeconds,
        boolean isHeadline,
        double movesPerCall) {

    /** How much of a game a feature can reach, which settles whether a long game is timed too. */
    enum Reach {
        NOTHING,
        VIEW,
        HISTORY
    }

    static <C, E, V> Feature<C, E, V> custom(String title, Reach reach, Function<Recording<C, E, V>, Work> work) {
        return new Feature<>(title, work, reach, 1, false, 1);
    }

    /** Goes round the recorded games, and makes the inputs anew each time, so that they remember no earlier call. */
    static <C, E, V, T> Feature<C, E, V> fresh(
            String title,
            Reach reach,
            Function<RecordedGame<C, E, V>, List<T>> inputs,
            Work.Call<RecordedGame<C, E, V>, T> call) {
        return custom(title, reach, games -> Work.of(games::next, inputs, call));
    }

    /** Goes round the recorded games, and makes each game's inputs once. */
    static <C, E, V, T> Feature<C, E, V> reused(
            String title,
            Reach reach,
            Function<RecordedGame<C, E, V>, List<T>> inputs,
            Work.Call<RecordedGame<C, E, V>, T> call) {
        return custom(title, reach, games -> Work.of(games::next, once(inputs), call));
    }

    /** Returns a function that keeps what it made for each game. */
    static <G, T> Function<G, T> once(Function<G, T> make) {
        Map<G, T> made = new HashMap<>();
        return game -> made.computeIfAbsent(game, make);
    }

    /** Goes round inputs that come from no recorded game. */
    static <C, E, V, T> Feature<C, E, V> fixed(String title, Supplier<List<T>> inputs, Function<T, Object> call) {
        return custom(title, Reach.NOTHING, games -> {
            List<T> made = inputs.get();
            return Work.of(() -> made, all -> all, (all, input) -> call.apply(input));
        });
    }

    /** For a feature that follows a game: its first call there reads all that came before, and is timed only cold. */
    static <C, E, V> Feature<C, E, V> following(Feature<C, E, V> feature) {
        return warmUp(3, custom(feature.title, feature.reach, games -> Work.laterCalls(feature.work.apply(games))));
    }

    static <C, E, V> Feature<C, E, V> warmUp(int seconds, Feature<C, E, V> feature) {
        return new Feature<>(feature.title, feature.work, feature.reach, seconds, false, feature.movesPerCall);
    }

    /** Has {@code --headline} run a feature. */
    static <C, E, V> Feature<C, E, V> headline(int warmUpSeconds, Feature<C, E, V> feature) {
        return new Feature<>(feature.title, feature.work, feature.reach, warmUpSeconds, true, feature.movesPerCall);
    }

    static <C, E, V> Feature<C, E, V> perMove(double moves, Feature<C, E, V> feature) {
        return new Feature<>(
                feature.title, feature.work, feature.reach, feature.warmUpSeconds, feature.isHeadline, moves);
    }
}
