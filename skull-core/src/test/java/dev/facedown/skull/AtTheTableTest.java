package dev.facedown.skull;

import static dev.facedown.skull.Openings.FLOWERS;
import static dev.facedown.skull.SkullSubject.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AtTheTableTest {

    private static Request<SkullCommand> opening(int seat) {
        return Request.<SkullCommand>of(Seat.of(seat), new SkullCommand.Place(Disc.FLOWER))
                .withVersion(0);
    }

    @Test
    void everyOrderOfSimultaneousOpeningsSucceeds() {
        List<List<Integer>> orders = IntStream.range(0, 256)
                .mapToObj(n -> List.of(n & 3, (n >> 2) & 3, (n >> 4) & 3, n >> 6))
                .filter(order -> order.stream().distinct().count() == 4)
                .toList();
        assertThat(orders).hasSize(24).allSatisfy(order -> {
            var game = game(4);
            order.forEach(seat -> game.table.submit(opening(seat)).orThrow());
            game.play("= placed 1 1 1 1; = awaiting 0");
        });
    }

    @Test
    void simultaneousOpeningsSucceedOnceEachFromManyThreads() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(12);
        try {
            for (int round = 0; round < 30; round++) {
                var table = Skull.table(6, SkullRules.standard()).open();
                CyclicBarrier together = new CyclicBarrier(12);
                List<Callable<Result<SkullEvent>>> doubleClicks = IntStream.range(0, 12)
                        .<Callable<Result<SkullEvent>>>mapToObj(click -> () -> {
                            together.await();
                            return table.submit(opening(click / 2).withId("click"));
                        })
                        .toList();
                for (Future<Result<SkullEvent>> result : threads.invokeAll(doubleClicks)) {
                    assertThat(result.get()).isInstanceOf(Result.Accepted.class);
                }
                assertThat(table.version()).isEqualTo(6);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void aDoubleClickedPassCannotLandInTheNextRound() {
        var game = game(3).play(FLOWERS + "0 bid 1");
        Request<SkullCommand> pass =
                Request.<SkullCommand>of(Seat.of(1), new SkullCommand.Pass()).withVersion(4);
        game.table.submit(pass).orThrow();
        game.play("2 pass;" + FLOWERS + "0 bid 1; = awaiting 1");
        assertThat(game.table.submit(pass))
                .isEqualTo(Result.rejected(Rejection.of(Rejection.STALE).with("since", 10)));
        game.table
                .submit(Request.<SkullCommand>of(Seat.of(1), new SkullCommand.Resign())
                        .withVersion(4))
                .orThrow();
    }

    @Test
    void aDecisionOutlastsABystandersResignationButNotTheRound() {
        var game = game(4).play(FLOWERS + "3 place flower; 0 bid 1; 3 resign");
        assertThat(game.table.updateAt(Seat.of(1), 6).awaitedSince()).containsEntry(Seat.of(1), 5L);
        assertThat(game.play("0 resign").table.updateAt(Seat.of(1), 7).awaitedSince())
                .containsEntry(Seat.of(1), 7L);
    }

    @Test
    void flipsAndLossesReveal() {
        var game = game(3).play(Openings.HITS_ANOTHERS_SKULL + "1 pickBlind 0");
        assertThat(game.table.updatesSince(Seat.of(2), 2))
                .map(Update::revealed)
                .containsExactly(false, true, true, true);
    }

    @Test
    void thePureLayerAndATableAgreeAndASaveJoinsThem() {
        var table = Skull.table(5, SkullRules.standard())
                .random(RandomSource.seeded(3))
                .open();
        RandomSource random = RandomSource.seeded(3);
        var opening = Skull.opening(5, SkullRules.standard(), random);
        assertThat(table.updateAt(Seat.of(0), 0).events()).isEqualTo(opening.events());
        SkullState state = opening.state();
        assertThat(Skull.start(5, SkullRules.standard(), bound -> 4)
                        .apply(opening.events().get(0)))
                .isEqualTo(state);
        while (!state.isOver()) {
            table.timeOut(state.awaiting().get(0), table.version());
            state = state.timeOut(state.awaiting().get(0), random).orThrow().state();
        }
        assertThat(Skull.state(table.save())).isEqualTo(state);
        assertThat(Skull.restore(table.save()).open().outcome()).isEqualTo(state.outcome());
    }
}
