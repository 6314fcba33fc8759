package dev.facedown.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** What must hold through an outage, on either database. */
abstract class OutageFixture extends ServerFixture {
    /** Its first decisions have 360 seconds. */
    static final String TIMED = "{'game':'skull','seats':[{},{},{}],'rules':{'starter':0},'turnSeconds':60}";

    static final Duration TIMEOUT = Duration.ofMinutes(1);

    /** Ann moves with a second left, into an outage of an hour. Closing what {@code begin} returns ends it. */
    void assertAMoveMadeInTimeIsPlayed(Callable<AutoCloseable> begin, boolean readsGoOn) throws Exception {
        ApiClient api = start("--tables-per-minute", "1000");
        ApiClient.Links links = api.create(TIMED);
        SocketClient ann = api.join(links.seat(0));
        ann.next("update");
        clock.advance(Duration.ofSeconds(359));
        await().atMost(TIMEOUT).until(() -> lastBeat() == clock.millis());

        AutoCloseable outage = begin.call();
        try (outage) {
            ann.command("a", 0, FLOWER);
            List<CompletableFuture<Integer>> newTables = Stream.generate(() -> CompletableFuture.supplyAsync(
                            () -> api.post(TIMED).statusCode(), task -> new Thread(task).start()))
                    .limit(50)
                    .toList();
            if (readsGoOn) {
                SocketClient watcher = api.join(links.spectator());
                assertThat(watcher.send("{'type':'look','version':0}")
                                .next("past")
                                .has("update"))
                        .isTrue();
            }
            assertThat(ann.next("error").get("code").asText()).isEqualTo("unavailable");
            assertThat(newTables).map(CompletableFuture::join).containsOnly(503);
            ann.send("{'type':'ping'}").next("pong");
            clock.advance(Duration.ofHours(1));
        }

        assertThat(ann.next("timers").at("/timers/0"))
                .isEqualTo(ApiClient.json("{'seat':0,'millisLeft':10000,'millis':360000}"));
        clock.advance(Duration.ofSeconds(9));
        JsonNode result = ann.command("a", 0, FLOWER).next("result");
        assertThat(result.at("/result/version").asLong()).as("%s", result).isOne();
        await().atMost(TIMEOUT).until(() -> api.post(TIMED).statusCode() == 201);
    }

    /** Returns the time of day of the host's last heartbeat. */
    private long lastBeat() {
        JsonNode beat = ApiClient.parse(
                Sql.text(db(), "SELECT entry FROM facedown_entries WHERE log_id = 'facedown:heartbeat' AND pos = 0"));
        return beat.get("uptime").asLong() + beat.get("downtime").asLong();
    }

    /** The database refuses each move, with an error that may quote it. */
    void assertNoSecretIsLogged(String... refuseMoves) {
        ApiClient api = start();
        SocketClient ann =
                api.join(api.create("{'game':'barbarossa','seats':[{},{},{}]}").seat(0));
        Sql.run(db(), refuseMoves);

        try (CapturedLog log = new CapturedLog()) {
            ann.command("a", 0, "{'type':'sculpt','topic':'zeppelin'}").next("error");

            assertThat(log.text()).contains("Clients cannot be served").doesNotContain("zeppelin", "\"version\"");
        }
    }
}
