package dev.facedown.examples.web;

import static dev.facedown.examples.web.ApiClient.json;
import static dev.facedown.examples.web.ApiClient.tokenIn;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.facedown.skull.Skull;
import dev.facedown.table.Viewer;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;

/** Databases that earlier releases' servers wrote, weeks before the test's clock. */
class MigrationTest extends ServerFixture {
    private static final String FIRST_RELEASE = "zgkKwkEcP7EntRcLi_78vU1i4PYyS27R";
    private static final ApiClient.Links SKULL = new ApiClient.Links(
            List.of("s_ZB-ChXeUdl9MfUAp_APpuIDRalB12k", "nRSmzGRWkvYYjPXP1LUA7Bg0zAshxp8D"),
            "whDgGfSBbuYJifbtiZhBeupXNaxk_pvX");
    private static final ApiClient.Links BARBAROSSA =
            new ApiClient.Links(List.of("sB32AjOkzGiGS1wr6GnWU8TC7MwSrfgz"), "XLp-1xTowZWcptj6_eyBUM3Jh_F-2vcr");
    private static final ApiClient.Links FINISHED = new ApiClient.Links(
            List.of("dZKI_wR8QxORoz8xzNxHYEbPkt87dOBx", "1oWx_bIipOgOBUXZ0DaABtRClJxVsGCI"),
            "0TVhRmSwYz_yUyjnYAsyw977kUZyt6ve");
    private static final String ANN_AT_THE_REMATCH = "HHDdaAbV3kdFQywaMrYjMTEcPLINPDzb";

    /** Ann had 120 seconds. 29 passed until the last heartbeat, and the server was down for 12 of them. */
    private static final JsonNode ANNS_CLOCK = json("[{'seat':0,'millisLeft':102967,'millis':120000}]");

    private void restore(String release) throws IOException {
        try (InputStream dump = getClass().getResourceAsStream("/database-" + release + ".sql")) {
            Sql.run(
                    db(),
                    Stream.of(new String(dump.readAllBytes(), UTF_8).split(";\\R"))
                            .filter(statement -> statement.matches("(?s)(CREATE|INSERT).*"))
                            .toArray(String[]::new));
        }
    }

    private List<String> oldLines(String table, String idStart) {
        try (Handle sql = Sql.hold(db())) {
            return sql.select("SELECT line FROM " + table + " WHERE table_id LIKE ? ORDER BY version", idStart + "%")
                    .mapTo(String.class)
                    .list();
        }
    }

    @Test
    void aGameOfTheFirstReleasePlaysOnFromItsOldLinkAndTheUpgradeIsNotCharged() throws IOException {
        restore("0.1.0");

        SocketClient ann = start().join(FIRST_RELEASE);

        JsonNode hello = ann.next("hello");
        assertThat(hello.at("/seats/0/name").asText()).isEqualTo("Ann");
        assertThat(hello.get("timers")).isEqualTo(json("[{'seat':0,'millisLeft':60000,'millis':60000}]"));
        assertThat(ann.versionsUpTo(3)).hasSize(4);
        assertThat(ann.command("a", 3, FLOWER)
                        .next("result")
                        .at("/result/version")
                        .asLong())
                .isEqualTo(4);
    }

    @Test
    void everyMoveAndSettingIsKeptAndARetryIsStillARepeat() throws IOException {
        restore("0.2.0");
        List<String> skull = oldLines("moves", "9835");
        List<String> barbarossa = oldLines("moves", "245e");

        ApiClient api = start();

        assertThat(Journal.of(db(), SKULL).lines()).hasSize(4).isEqualTo(skull);
        assertThat(Journal.of(db(), BARBAROSSA).lines()).hasSize(5).isEqualTo(barbarossa);
        SocketClient bob = api.join(SKULL.seat(1));
        JsonNode hello = bob.next("hello");
        assertThat(hello.at("/seats/2/level").asText()).isEqualTo("casual");
        assertThat(hello.get("hints").asBoolean()).isTrue();
        assertThat(bob.command("opening", 0, FLOWER)
                        .next("result")
                        .at("/result/repeat")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void clocksGoOnFromWhereTheyStoppedAndBotsPlayOn() throws IOException {
        restore("0.2.0");

        ApiClient api = start("--bot-pause", "0");

        assertThat(api.join(BARBAROSSA.seat(0)).next("hello").findValuesAsText("millisLeft"))
                .containsExactly("349567", "338260");
        assertThat(api.join(SKULL.seat(0)).next("hello").get("timers")).isEqualTo(ANNS_CLOCK);
        clock.advance(Duration.ofSeconds(103));
        SocketClient bob = api.join(SKULL.seat(1));
        bob.versionsUpTo(4);
        assertThat(Journal.of(db(), SKULL)
                        .table(Skull.type())
                        .updateAt(Viewer.spectator(), 4)
                        .timedOut())
                .isTrue();
        bob.command("resign", 4, "{'type':'resign'}");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> Journal.of(db(), SKULL).lines().stream()
                        .skip(5)
                        .anyMatch(line -> line.contains("\"seat\":2,\"version\"")));
    }

    @Test
    void oldLinksCanBeClaimedAndStillLeadToTheirRematch() throws IOException {
        restore("0.2.0");

        ApiClient api = start();

        api.join(FINISHED.spectator()).next("rematch");
        assertThat(tokenIn(api.rematch(FINISHED.seat(0)))).isEqualTo(ANN_AT_THE_REMATCH);
        String bob = tokenIn(api.rematch(tokenIn(api.claim(FINISHED.seat(1), "b".repeat(22)))));
        api.join(bob).command("a", 0, FLOWER).next("result");
        assertThat(api.join(ANN_AT_THE_REMATCH)
                        .versionsUpTo(1)
                        .get(1)
                        .get("actor")
                        .asInt())
                .isOne();
    }

    @Test
    void aTableWithALanguageThatIsNowRefusedLosesItSoThatItsRulesCanSetARematch() throws IOException {
        restore("0.2.0");
        Sql.run(db(), """
                UPDATE game_tables SET setup = replace(setup, '100}', '100,\\"language\\":\\"cz\\"}')
                WHERE id LIKE '245e%'""");
        ApiClient api = start();
        SocketClient ann = api.join(BARBAROSSA.seat(0));

        JsonNode rules = ann.next("hello").get("rules");
        assertThat(rules.has("language")).isFalse();
        assertThat(api.create("{'game':'barbarossa','seats':[{},{},{}],'rules':" + rules + "}")
                        .seats())
                .hasSize(3);
    }

    @Test
    void aFinishedGameKeepsItsSecrets() throws IOException {
        restore("0.2.0");

        SocketClient spectator = start().join(FINISHED.spectator());

        assertThat(spectator.next("hello").has("revealSecrets")).isFalse();
        assertThat(spectator.send("{'type':'secrets'}").next("error").toString())
                .contains("does not reveal its secrets");
    }

    private void cutAMigrationShort() {
        Sql.run(db(), "CREATE TABLE people (table_id TEXT, seat INTEGER CHECK (seat < 0), seen_at BIGINT)");
        assertThatThrownBy(this::start).hasMessageMatching("(?is).*check constraint.*");
        Sql.run(db(), "DROP TABLE people");
    }

    @Test
    void movesThatTheOldServerStoredAfterAFailedMigrationAreKept() throws IOException {
        restore("0.2.0");
        List<String> skull = oldLines("moves", "9835");
        Sql.run(
                db(),
                "CREATE TABLE later AS SELECT * FROM moves WHERE version > 2",
                "DELETE FROM moves WHERE version > 2");
        cutAMigrationShort();
        Sql.run(db(), "INSERT INTO moves SELECT * FROM later");

        start();

        assertThat(Journal.of(db(), SKULL).lines()).hasSize(4).isEqualTo(skull);
    }

    @Test
    void aMigrationThatWasCutShortGoesOnAtTheNextStart() throws IOException {
        restore("0.2.0");
        cutAMigrationShort();
        clock.advance(Duration.ofHours(1));

        assertThat(start().join(SKULL.seat(0)).next("hello").get("timers")).isEqualTo(ANNS_CLOCK);
        assertThat(start().join(SKULL.seat(0)).next("hello").get("timers")).isEqualTo(ANNS_CLOCK);
    }

    @Test
    void aDamagedTableIsSetAsideWholeAndHoldsUpNoOther() throws IOException {
        restore("0.2.0");
        Sql.run(
                db(),
                "DELETE FROM moves WHERE table_id LIKE '38c0%'",
                "UPDATE moves SET line = replace(line, 'sculpt', 'sculpd') WHERE version = 4");
        List<String> damaged = oldLines("moves", "245e");

        ApiClient api = start();

        assertThat(oldLines("unreadable_moves", "")).isEqualTo(damaged);
        for (ApiClient.Links links : List.of(BARBAROSSA, FINISHED)) {
            SocketClient ann = api.join(links.seat(0));
            assertThat(ann.next("error").get("message").asText()).contains("not stored whole");
            assertThat(ann.next("closed").get("status").asInt()).isEqualTo(1008);
        }
        assertThat(api.join(SKULL.seat(0)).versionsUpTo(3)).hasSize(4);
    }
}
