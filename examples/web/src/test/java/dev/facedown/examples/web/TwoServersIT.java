package dev.facedown.examples.web;

import static dev.facedown.examples.web.ApiClient.tokenIn;
import static dev.facedown.examples.web.ServerFixture.FLOWER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.facedown.examples.web.bench.ServerProcess;
import dev.facedown.examples.web.store.Database;
import dev.facedown.skull.Skull;
import dev.facedown.table.GameType;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.table.host.Host;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two server processes on one PostgreSQL. */
class TwoServersIT {
    private static final String LISTENERS =
            " FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'facedown listener'";

    private static String db;
    private static List<ServerProcess> servers;

    @BeforeAll
    static void startBothAtOnceOnAnEmptyDatabase() {
        db = Postgres.newDatabase();
        CompletableFuture<ServerProcess> other = CompletableFuture.supplyAsync(TwoServersIT::start);
        servers = List.of(start(), other.join());
    }

    @AfterAll
    static void stop() {
        servers.forEach(ServerProcess::close);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skull", "barbarossa"})
    void playersAndBotsRacingOnBothServersEndWithOneHistory(String name) {
        GameType<?, ?, ?> game = GameType.named(name);
        long lostBefore = racesLost();

        for (int round = 0; round < 3; round++) {
            ApiClient.Links links =
                    api(round).create("{'game':'" + name + "','seats':[{},{},{'bot':true},{},{},{'bot':true}]}");
            List<BotClient<?, ?, ?>> players = new ArrayList<>();
            for (Viewer viewer : List.of(Seat.of(0), Seat.of(1), Seat.of(3), Seat.of(4), Viewer.spectator())) {
                players.add(BotClient.of(game, api(players.size()), links, viewer));
            }
            players.forEach(BotClient::awaitEnd);

            Journal journal = Journal.of(db, links);
            assertThat(journal.table(game).outcome().orElseThrow().winners()).isNotEmpty();
            players.forEach(player -> player.assertAgreesWith(journal));
        }
        await("proof that they did race").atMost(Duration.ofMinutes(1)).until(() -> racesLost() > lostBefore);
    }

    @Test
    void oneCommandSentToBothServersIsPlayedOnce() {
        for (int round = 0; round < 10; round++) {
            ApiClient.Links links = api(0).create(ApiClient.SKULL);
            try (SocketClient here = api(0).join(links.seat(0));
                    SocketClient there = api(1).join(links.seat(0))) {
                Stream.of(here, there).forEach(client -> client.versionsUpTo(0));
                Stream.of(here, there).forEach(client -> client.command("a", 0, FLOWER));

                assertThat(Stream.of(here, there)
                                .map(client -> client.next("result")
                                        .at("/result/repeat")
                                        .toString()))
                        .containsExactlyInAnyOrder("true", "false");
            }
            assertThat(Journal.of(db, links).lines()).hasSize(2);
        }
    }

    @Test
    void aTimerThatBothServersWatchFiresOnce() {
        ApiClient.Links links =
                api(0).create("{'game':'skull','seats':[{},{},{}],'rules':{'starter':0},'turnSeconds':5}");
        List<SocketClient> clients =
                List.of(api(0).join(links.seat(0)), api(1).join(links.seat(1)), api(0).join(links.seat(2)));
        clients.forEach(client -> client.command("opening", 0, FLOWER));

        clients.forEach(client -> client.versionsUpTo(5));

        var table = Journal.of(db, links).table(Skull.type());
        assertThat(table.updatesSince(Viewer.spectator(), 3).subList(0, 2))
                .allMatch(update -> update.timedOut())
                .map(update -> update.actor().orElseThrow())
                .containsExactly(Seat.of(0), Seat.of(1));
        clients.forEach(SocketClient::close);
    }

    @Test
    void serversWhoseListenersWereCutOffCatchUpAndListenAgain() {
        ApiClient.Links links = api(0).create(ApiClient.SKULL);
        try (SocketClient ann = api(0).join(links.seat(0));
                SocketClient watcher = api(1).join(links.spectator())) {
            watcher.versionsUpTo(0);
            awaitListeners();

            assertThat(Sql.number(db, "SELECT count(pg_terminate_backend(pid, 5000))" + LISTENERS))
                    .isEqualTo(2);
            ann.command("a", 0, FLOWER);

            assertThat(watcher.next("update").at("/update/actor").toString()).isEqualTo("0");
            awaitListeners();
        }
    }

    @Test
    void aMoveThatWasNeverAnnouncedStillArrives() {
        ApiClient.Links links = api(0).create(ApiClient.SKULL);
        try (SocketClient watcher = api(1).join(links.spectator())) {
            watcher.versionsUpTo(0);

            moveUnannounced(links, Seat.of(2));

            assertThat(watcher.next("update").at("/update/actor").asInt()).isEqualTo(2);
        }
    }

    @Test
    void aSocketOnOneServerIsShownNoMoveOnceItsSeatIsClaimedOnAnother() {
        for (int round = 0; round < 10; round++) {
            ApiClient.Links links = api(0).create(ApiClient.SKULL);
            try (SocketClient creator = api(1).join(links.seat(0))) {
                creator.versionsUpTo(0);

                try (SocketClient ann = api(0).join(tokenIn(api(0).claim(links.seat(0), "a".repeat(22))))) {
                    ann.command("a", 0, FLOWER).next("result");
                }

                assertThat(creator.next().path("code").asText()).isEqualTo("spent");
                assertThat(creator.next().path("status").asInt()).isEqualTo(1008);
            }
        }
    }

    @Test
    void aTokenThatWasJustSpentOnAnotherServerPlaysNothing() {
        ApiClient.Links links = api(0).create(ApiClient.SKULL);
        try (SocketClient creator = api(1).join(links.seat(0))) {
            creator.versionsUpTo(0);
            tokenIn(api(0).claim(links.seat(0), "a".repeat(22)));

            creator.command("r", 0, "{'type':'resign'}");

            assertThat(creator.next().path("code").asText()).isEqualTo("spent");
            assertThat(Journal.of(db, links).lines()).hasSize(1);
        }
    }

    @Test
    void eachServerKnowsWhoIsConnectedToTheOtherAndWhoPaused() {
        ApiClient.Links links = api(0).create(ApiClient.SKULL);
        try (SocketClient ann = api(0).joinWith(links.seat(0), "'status':true")) {
            try (SocketClient bob = api(1).join(links.seat(1))) {
                ann.statusWith("/seats/1/connected", true);
                bob.send("{'type':'pause'}");
                assertThat(ann.statusWith("/paused", true).get("by").asInt()).isOne();
            }
            ann.statusWith("/seats/1/connected", false);
        }
    }

    @Test
    void aTableThatWasSetToRevealItsSecretsOnOneServerRevealsThemOnAnother() {
        ApiClient.Links links = api(0).create("{'game':'skull','seats':[{},{},{}],'revealSecrets':true}");
        try (SocketClient ann = api(0).join(links.seat(0));
                SocketClient bob = api(0).join(links.seat(1));
                SocketClient watcher = api(1).join(links.spectator())) {
            ann.command("a", 0, FLOWER).next("result");
            ann.command("b", 1, "{'type':'resign'}").next("result");
            bob.command("c", 2, "{'type':'resign'}").next("result");
            watcher.versionsUpTo(3);

            assertThat(watcher.send("{'type':'secrets'}")
                            .next("secrets")
                            .at("/sentences/1/0")
                            .asText())
                    .isEqualTo("Player 1 placed a flower.");
        }
    }

    private static void moveUnannounced(ApiClient.Links links, Seat seat) {
        ScheduledExecutorService scheduler = Executors.newSingleThreadScheduledExecutor();
        try (Database database = new Database(db, Clock.systemUTC());
                Host third = Host.builder(database.storage).open(scheduler)) {
            third.match(Journal.idOf(database, links), Skull.type())
                    .table()
                    .timeOut(seat, 0)
                    .orThrow();
        } finally {
            scheduler.shutdown();
        }
    }

    private static void awaitListeners() {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> Sql.number(db, "SELECT count(*)" + LISTENERS + " AND query = 'SELECT 1'") == 2);
    }

    /** Only a move whose version was taken is rolled back. */
    private static long racesLost() {
        return Sql.number(db, "SELECT xact_rollback FROM pg_stat_database WHERE datname = current_database()");
    }

    private static ApiClient api(int number) {
        return new ApiClient(servers.get(number % 2).address());
    }

    private static ServerProcess start() {
        try {
            return new ServerProcess(
                    List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"),
                    "--db=" + db,
                    "--bot-pause=0",
                    "--tables-per-minute=1000",
                    "--messages-per-second=100000");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
