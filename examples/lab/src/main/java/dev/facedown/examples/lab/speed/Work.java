package dev.facedown.examples.lab.speed;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One row of the {@code speed} command's tables: a benchmark with its parameters. */
record Work(String title, String benchmark, Map<String, String> parameters, Effort effort) {

    /** How much of a run's few minutes a row gets. */
    enum Effort {
        /** One JVM. */
        BRIEF,
        /** Several JVMs. */
        FULL,
        /** Several JVMs, and as many on an earlier release. So the benchmark may use only the first release's API. */
        COMPARED
    }

    /** These are given as moves a second. */
    static final List<Work> MOVES = List.of(
            new Work("Skull, pure layer", "SkullMoves.pure", Map.of(), Effort.COMPARED),
            new Work("Skull, a `Table` with one listener and no store", "SkullMoves.table", Map.of(), Effort.COMPARED),
            new Work("Barbarossa, pure layer", "BarbarossaMoves.pure", Map.of(), Effort.COMPARED));

    /** These are given as the time that one takes. */
    static final List<Work> HOSTING = Stream.concat(hosting("Skull", "skull"), hosting("Barbarossa", "barbarossa"))
            .toList();

    private static Stream<Work> hosting(String name, String game) {
        Map<String, String> any = Map.of("game", game);
        Map<String, String> usual = Map.of("game", game, "moves", "100");
        Map<String, String> late = Map.of("game", game, "moves", "1000");
        return Stream.of(
                new Work(name + ", a hosted move", "HostedMoves.move", any, Effort.COMPARED),
                new Work(name + ", `writeUpdate`", "UpdateWriting.writeUpdate", any, Effort.COMPARED),
                new Work(name + ", Jackson writing the same tree", "UpdateWriting.jackson", any, Effort.FULL),
                new Work(name + ", restoring 100 moves", "LongGames.restore", usual, Effort.COMPARED),
                new Work(name + ", restoring 1,000 moves", "LongGames.restore", late, Effort.BRIEF),
                new Work(name + ", a view at 100 moves", "LongGames.view", usual, Effort.BRIEF),
                new Work(name + ", a view at 1,000 moves", "LongGames.view", late, Effort.BRIEF));
    }
}
