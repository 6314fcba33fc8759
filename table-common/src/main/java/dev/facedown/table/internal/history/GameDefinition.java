package dev.facedown.table.internal.history;

import dev.facedown.table.game.GameState;
import dev.facedown.table.json.Json;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** What the table asks of a game: the protected methods of the public class {@code Game}, and its updates' JSON. */
public record GameDefinition<C, E, V>(
        String name,
        BiFunction<Integer, Json, GameState<C, E, V>> setUp,
        Function<V, Object> question,
        Predicate<E> reveals,
        Predicate<C> isNeverStale,
        Predicate<C> isClaim,
        UnaryOperator<C> tidied,
        UpdateCodec<E, V> updates) {}
