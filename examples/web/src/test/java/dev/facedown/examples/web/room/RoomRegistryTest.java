package dev.facedown.examples.web.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.Journal;
import dev.facedown.examples.web.ServerFixture;
import dev.facedown.examples.web.SocketClient;
import dev.facedown.examples.web.Sql;
import dev.facedown.examples.web.store.Database;
import dev.facedown.examples.web.store.Tokens;
import dev.facedown.skull.Skull;
import dev.facedown.table.Viewer;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class RoomRegistryTest extends ServerFixture {
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    @Test
    void aTableIsUnloadedOnceEveryoneHasBeenGoneAWhileAndComesBackWhole() {
        ApiClient api = start();
        ApiClient.Links links = api.create(ApiClient.SKULL);
        SocketClient ann = api.join(links.seat(0));
        ann.command("a", 0, FLOWER).next("result");

        assertThat(roomsLeftAfter(Duration.ofMinutes(1))).isOne();

        ann.close();
        await().atMost(TIMEOUT).until(() -> roomsLeftAfter(Duration.ofMinutes(1)) == 0);

        try (Database database = new Database(db())) {
            Database.Link link =
                    database.findLink(Tokens.hash(links.spectator())).orElseThrow();
            rooms().enter(link);
            rooms().leave(link);
        }
        assertThat(roomsLeftAfter(Duration.ofMillis(59_999))).isOne();
        assertThat(roomsLeftAfter(Duration.ofMillis(1))).isZero();

        assertThat(api.join(links.seat(0)).next("update").at("/update/view/seats/0/stack"))
                .isEqualTo(ApiClient.json("['flower']"));
    }

    @Test
    void aTimerKeepsItsDeadlineThroughARestartAndFiresWithNobodyConnected() {
        ApiClient.Links links = start().create("{'game':'skull','seats':[{},{},{}],'turnSeconds':60}");
        clock.advance(Duration.ofMinutes(5).plusSeconds(15));

        try (SocketClient ann = start().join(links.seat(0))) {
            assertThat(ann.next("hello").at("/timers/0/millisLeft").asLong()).isEqualTo(45_000);
        }
        start();
        clock.advance(Duration.ofSeconds(47));

        await().atMost(TIMEOUT).until(() -> Journal.of(db(), links).lines().size() == 4);
        assertThat(Journal.of(db(), links).table(Skull.type()).updatesSince(Viewer.spectator(), 0))
                .allMatch(update -> update.timedOut());
    }

    @Test
    void botsFinishAGameThatNobodyWatches() {
        ApiClient.Links links =
                start("--bot-pause", "0").create("{'game':'skull','seats':[{'bot':true},{'bot':true},{'bot':true}]}");

        clock.advance(Duration.ofSeconds(2));

        await().atMost(TIMEOUT)
                .until(() -> Journal.of(db(), links).table(Skull.type()).isOver());
        assertThat(Journal.of(db(), links)
                        .table(Skull.type())
                        .outcome()
                        .orElseThrow()
                        .winners())
                .hasSize(1);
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

    @Test
    void aTableWhoseDeadlineAnOutagePutOffIsNotClaimedAgainUntilThen() {
        start().create("{'game':'skull','seats':[{},{},{}],'turnSeconds':3600}");
        stop();
        clock.advance(Duration.ofDays(1));
        start();

        await().atMost(TIMEOUT)
                .until(() -> Sql.number(db(), "SELECT due_at FROM game_tables") == clock.millis() + 3_900_000);
        assertThat(roomsLeftAfter(Duration.ofMinutes(1))).isZero();
    }

    private int roomsLeftAfter(Duration time) {
        clock.advance(time);
        rooms().sweep();
        return rooms().size();
    }
}
