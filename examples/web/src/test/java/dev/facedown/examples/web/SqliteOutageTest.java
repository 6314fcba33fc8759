package dev.facedown.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SqliteOutageTest extends OutageFixture {
    private static final String LARGE_MOVE = "{'type':'sculpt','topic':'cup','shape':'" + "🎲".repeat(2048) + "'}";

    private String options = "";

    @Override
    protected String db() {
        return super.db() + options;
    }

    @Test
    void whileTheFileIsLockedReadsGoOnWritesAreRefusedAndNoTimeIsCharged() throws Exception {
        assertAMoveMadeInTimeIsPlayed(() -> Sql.hold(db(), "BEGIN EXCLUSIVE"), true);
    }

    @Test
    void aFullDiskLosesNoTableChargesNoTimeAndIsRecoveredFrom() {
        start();
        stop();
        Sql.run(db(), "CREATE TABLE ballast AS SELECT zeroblob(200000)");
        options = "?max_page_count=" + (Sql.number(db(), "PRAGMA page_count") + 8);
        ApiClient api = start("--tables-per-minute", "100000");
        SocketClient ann =
                api.join(api.create(TIMED.replace("skull", "barbarossa").replace("'starter':0", ""))
                        .seat(0));
        ann.next("update");

        List<String> made = new ArrayList<>();

        try (CapturedLog log = new CapturedLog()) {
            for (HttpResponse<String> answer = api.post(TIMED); answer.statusCode() == 201; answer = api.post(TIMED)) {
                made.add(ApiClient.parse(answer.body()).at("/seats/0/token").asText());
            }
            assertThat(ann.command("a", 0, LARGE_MOVE).next("error").get("code").asText())
                    .isEqualTo("unavailable");
            assertThat(log.text()).containsIgnoringCase("is full").doesNotContain("\"version\"");
        }
        clock.advance(Duration.ofHours(1));
        Sql.run(db(), "DROP TABLE ballast");

        assertThat(ann.next("timers").at("/timers/0/millisLeft").asLong()).isEqualTo(360_000);
        assertThat(ann.command("a", 0, LARGE_MOVE)
                        .next("result")
                        .at("/result/version")
                        .asInt())
                .isOne();
        api.create(TIMED);
        assertThat(made).isNotEmpty().allSatisfy(token -> api.join(token).next("update"));
    }

    @Test
    void timeInWhichNoServerWasUpIsNotCharged() {
        ApiClient.Links links = start().create(TIMED);
        clock.advance(Duration.ofMinutes(5));
        stop();
        clock.advance(Duration.ofHours(1));
        start();
        clock.advance(Duration.ofSeconds(20));
        stop();
        clock.advance(Duration.ofSeconds(1));

        assertThat(start().join(links.seat(0)).next("hello").at("/timers/0"))
                .isEqualTo(ApiClient.json("{'seat':0,'millisLeft':40000,'millis':360000}"));
    }

    @Test
    void aMoveThatCannotBeStoredLeavesNoSecretInTheLog() {
        assertNoSecretIsLogged("""
                CREATE TRIGGER t BEFORE INSERT ON facedown_texts WHEN instr(CAST(NEW.bytes AS TEXT), 'zeppelin')
                BEGIN SELECT RAISE(ROLLBACK, 'no zeppelin'); END""");
    }
}
