package dev.facedown.examples.lab.speed;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One row of the {@code speed} command's tables: a benchmark with its parameters.
 *
 * @param warmUpSeconds more for work that runs more code, since the JIT takes longer over it
 */
record Work(String title, String benchmark, Map<String, String> parameters, int warmUpSeconds) {

    /** These are given as moves a second. */
    static final List<Work> MOVES = List.of(
            new Work("Skull, pure layer", "SkullMoves.pure", Map.of(), 5),
            new Work("Skull, `playOut`", "SkullMoves.playOut", Map.of(), 5),
            new Work("Skull, a `Table` with one listener and no store", "SkullMoves.table", Map.of(), 8),
            new Work("Barbarossa, pure layer", "BarbarossaMoves.pure", Map.of(), 8));

    /** These are given as the time that one takes. */
    static final List<Work> HOSTING = Stream.concat(hosting("Skull", "skull"), hosting("Barbarossa", "barbarossa"))
            .toList();

    private static Stream<Work> hosting(String name, String game) {
        Map<String, String> any = Map.of("game", game);
        Map<String, String> usual = Map.of("game", game, "moves", "100");
        Map<String, String> late = Map.of("game", game, "moves", "1000");
        return Stream.of(
                new Work(name + ", a hosted move", "HostedMoves.move", any, 30),
                new Work(name + ", `writeUpdate`", "UpdateWriting.writeUpdate", any, 12),
                new Work(name + ", Jackson writing the same tree", "UpdateWriting.jackson", any, 12),
                new Work(name + ", restoring 100 moves", "LongGames.restore", usual, 12),
                new Work(name + ", restoring 1,000 moves", "LongGames.restore", late, 12),
                new Work(name + ", a view at 100 moves", "LongGames.view", usual, 3),
                new Work(name + ", a view at 1,000 moves", "LongGames.view", late, 3));
    }
}
