package dev.facedown.table.internal.history;

import dev.facedown.table.RandomSource;
import dev.facedown.table.game.GameState;
import dev.facedown.table.json.Json;
import java.util.List;
import java.util.Map;

/** What the table asks of a game. Each method is the one of that name in the public class {@code Game}. */
public interface GameDefinition<C, E, V> {

    String name();

    GameState<C, E, V> setUp(int players, Json rules);

    List<E> opening(int players, Json rules, RandomSource random);

    Object question(V view);

    boolean reveals(E event);

    boolean isNeverStale(C command);

    boolean isClaim(C command);

    boolean isSlowDecision(V view);

    C tidied(C command);

    Map<String, Integer> optionFormats();
}
