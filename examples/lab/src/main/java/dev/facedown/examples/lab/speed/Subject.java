package dev.facedown.examples.lab.speed;

import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.game.GameState;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the benchmarks need of a game beyond its {@link GameType}. */
interface Subject<C, E, V> {
    int PLAYERS = 4;

    static List<Subject<?, ?, ?>> all() {
        return List.of(new SkullSubject(), new BarbarossaSubject());
    }

    String name();

    GameType<C, E, V> type();

    /** Returns the features that only this game has. */
    List<Feature<C, E, V>> ownFeatures();

    boolean viewGrows();

    /** Returns the rules as JSON. */
    String rules(Length length);

    /** Returns a player for every seat of a game that is to be recorded. */
    Function<V, C> player(Length length, RandomSource random);

    GameState<C, E, V> start(String rules, RandomSource random);

    /** Returns the legal commands, or the choices. */
    List<?> options(V view);

    /** Returns the game's own features after those that every game has. */
    default List<Feature<C, E, V>> features() {
        return Stream.concat(new CommonFeatures<>(this).all().stream(), ownFeatures().stream())
                .toList();
    }

    default List<Length> lengths(Feature<?, ?, ?> feature) {
        boolean matters =
                feature.reach() == Feature.Reach.HISTORY || (feature.reach() == Feature.Reach.VIEW && viewGrows());
        return matters ? List.of(Length.USUAL, Length.LONG) : List.of(Length.USUAL);
    }

    static <T> T oneOf(List<T> options, RandomSource random) {
        return options.get(random.nextInt(options.size()));
    }
}
