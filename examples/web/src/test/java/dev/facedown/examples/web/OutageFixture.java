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
        await().atMost(TIMEOUT).until(() -> Sql.number(db(), "SELECT beat_at FROM heartbeat") == clock.millis());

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

        // She gets a whole decision if her write was the one that failed, and the grace if it was never tried.
        assertThat(ann.next("timers").at("/timers/0"))
                .isIn(
                        ApiClient.json("{'seat':0,'millisLeft':360000,'millis':360000}"),
                        ApiClient.json("{'seat':0,'millisLeft':15000,'millis':360000}"));
        clock.advance(Duration.ofSeconds(14));
        JsonNode result = ann.command("a", 0, FLOWER).next("result");
        assertThat(result.at("/result/version").asLong()).as("%s", result).isOne();
        assertThat(Sql.number(db(), "SELECT made_at FROM moves WHERE version = 1"))
                .isEqualTo(clock.millis());
        api.create(TIMED);
    }

    /** The database refuses each move, in a way that is not an outage and so is logged in full. */
    void assertNoSecretIsLogged(String... refuseMoves) {
        ApiClient api = start();
        SocketClient ann =
                api.join(api.create("{'game':'barbarossa','seats':[{},{},{}]}").seat(0));
        Sql.run(db(), refuseMoves);

        try (CapturedLog log = new CapturedLog()) {
            ann.command("a", 0, "{'type':'sculpt','topic':'zeppelin'}").next("error");

            assertThat(log.text()).contains("no_moves").doesNotContain("zeppelin", "\"version\"");
        }
    }
}
