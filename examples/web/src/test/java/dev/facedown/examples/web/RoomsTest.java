package dev.facedown.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.facedown.table.Viewer;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class RoomsTest extends ServerFixture {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @Test
    void aTableIsUnloadedOnceEveryoneHasBeenGoneAWhileAndComesBackWhole() {
        Api api = start();
        Api.Links links = api.create(Api.SKULL);
        Client ann = api.join(links.seat(0));
        ann.command("a", 0, FLOWER).next("result");

        idle();
        assertThat(server.rooms.size()).isOne();

        ann.close();
        await().atMost(PATIENCE).until(() -> idle() == 0);
        assertThat(api.join(links.seat(0)).next("update").at("/update/view/seats/0/stack"))
                .isEqualTo(Api.json("['flower']"));
    }

    @Test
    void aTimerKeepsItsDeadlineThroughARestartAndFiresWithNobodyConnected() {
        Api.Links links = start().create("{'game':'skull','seats':[{},{},{}],'turnSeconds':60}");
        clock.advance(Timers.EXTRA_TIME.plusSeconds(45));

        try (Client ann = start().join(links.seat(0))) {
            assertThat(ann.next("hello").at("/timers/0/millisLeft").asLong()).isEqualTo(15_000);
        }
        start();
        clock.advance(Duration.ofSeconds(17));

        await().atMost(PATIENCE).until(() -> Journal.of(db(), links).lines().size() == 4);
        assertThat(Journal.of(db(), links).table(Game.SKULL).updatesSince(Viewer.spectator(), 0))
                .allMatch(update -> update.timedOut());
    }

    @Test
    void botsFinishAGameThatNobodyWatches() {
        Api.Links links =
                start("--bot-pause", "0").create("{'game':'skull','seats':[{'bot':true},{'bot':true},{'bot':true}]}");

        clock.advance(Duration.ofSeconds(2));

        await().atMost(PATIENCE)
                .until(() -> Journal.of(db(), links).table(Game.SKULL).isOver());
    }

    @Test
    void anOverdueTableIsClaimedByOneServerAndByAnotherIfThatOneDoesNothing() {
        start().create("{'game':'skull','seats':[{'bot':true},{},{}]}");
        stop();

        try (Database database = new Database(db())) {
            assertThat(database.claimOverdue(clock.millis())).isEmpty();
            assertThat(database.claimOverdue(clock.millis() + 3000)).hasSize(1);
            assertThat(database.claimOverdue(clock.millis() + 4000)).isEmpty();
            assertThat(database.claimOverdue(clock.millis() + 15_000)).hasSize(1);
        }
    }

    private int idle() {
        clock.advance(Rooms.IDLE);
        server.rooms.sweep();
        return server.rooms.size();
    }
}
