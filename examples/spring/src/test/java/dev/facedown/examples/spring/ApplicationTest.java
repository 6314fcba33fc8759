package dev.facedown.examples.spring;

import static dev.facedown.examples.spring.Server.assertProblem;
import static dev.facedown.examples.spring.Server.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.Skull;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The whole example, over HTTP. The time limit only ends a test that hangs. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ApplicationTest {
    private static final String SKULL = "{\"type\":\"place\",\"disc\":\"skull\"}";
    private static final String FLOWER = "{\"type\":\"place\",\"disc\":\"flower\"}";
    private static final String RESIGN = "{\"type\":\"resign\"}";
    private static final String PEOPLE = "person,person,person";

    @TempDir
    static Path folder;

    private static Server server;

    private record Opened(String id, List<String> tokens) {
        String path(String route) {
            return "/tables/" + id + route;
        }

        String path(String route, int seat) {
            return path(route) + "?token=" + tokens.get(seat);
        }
    }

    @BeforeAll
    static void start() {
        server = start("shared", "0s", "1h");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Server start(String database, String botPause, String decisionTime) {
        // With so small a buffer, a client that does not read soon blocks the writes to it.
        TomcatConnectorCustomizer smallBuffer = connector -> connector.setProperty("socket.txBufSize", "8192");
        return new Server(
                new SpringApplicationBuilder(Application.class)
                        .initializers(context -> context.getBeanFactory().registerSingleton("buffer", smallBuffer)),
                "--facedown.database=" + folder.resolve(database),
                "--facedown.tick=1ms",
                "--facedown.bot-pause=" + botPause,
                "--facedown.decision-time=" + decisionTime);
    }

    private static Opened open(Server at, String game, String seats) {
        var response = at.post("/tables?game=" + game + "&seats=" + seats, "{}");
        assertThat(response.statusCode()).as(response.body()).isEqualTo(201);
        var tokens = json(response)
                .get("players")
                .valueStream()
                .map(player -> player.get("token").stringValue(null));
        var opened = new Opened(json(response).get("id").asString(), tokens.toList());
        assertThat(response.headers().firstValue("Location")).hasValue(opened.path(""));
        return opened;
    }

    private static <T> HttpResponse<T> listen(Server at, String path, long seen, HttpResponse.BodyHandler<T> body) {
        var request = at.request(path).header("Accept", "text/event-stream").header("Last-Event-ID", "" + seen);
        return Server.send(request, body);
    }

    private static Stream<String> lines(Server at, String path, long seen) {
        return listen(at, path, seen, BodyHandlers.ofLines()).body();
    }

    private static Stream<String> field(String name, Stream<String> lines) {
        return lines.filter(line -> line.startsWith(name + ":"))
                .map(line -> line.substring(name.length() + 1).stripLeading());
    }

    private static List<String> journal(Server at, Opened table) {
        return new JdbcStore<>(at.bean(JdbcClient.class), table.id()).linesAfter(-1);
    }

    private static void sql(Server at, String statement, Object... parameters) {
        at.bean(JdbcClient.class).sql(statement).params(parameters).update();
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(10);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"skull", "barbarossa"})
    void aPersonPlaysAWholeGameAgainstBots(String game) {
        playWholeGame(GameType.named(game));
    }

    private static <C, E, V> void playWholeGame(GameType<C, E, V> type) {
        var table = open(server, type.name(), "person,casual,casual");
        var person = type.bot("casual", Locale.ENGLISH, RandomSource.seeded(1));
        List<String> heard = new ArrayList<>();
        field("data", lines(server, table.path("/updates", 0), -1)).forEach(text -> {
            heard.add(text);
            var update = type.json().readUpdate(text);
            update.events().forEach(person::observe);
            if (update.awaitedSince().containsKey(Seat.of(0))) {
                person.choose(update.view()).ifPresent(command -> {
                    String path = table.path("/commands", 0) + "&version=" + update.version();
                    // A bot may have moved first.
                    assertThat(server.post(path, type.json().writeCommand(command))
                                    .statusCode())
                            .isIn(200, 409);
                });
            }
        });

        var stored = type.restore(String.join("\n", journal(server, table))).open();
        assertThat(stored.isOver()).isTrue();
        var updates = stored.updatesSince(Seat.of(0), -1);
        assertThat(updates)
                .anyMatch(update -> update.actor().filter(Seat.of(0)::equals).isPresent());
        assertThat(heard)
                .isEqualTo(updates.stream().map(type.json()::writeUpdate).toList());
        assertThat(server.get(table.path("/view")).body())
                .isEqualTo(type.json().writeView(stored.view(Viewer.spectator())));
        assertThat(listen(server, table.path("/updates"), stored.version(), BodyHandlers.ofString())
                        .statusCode())
                .isEqualTo(204);
    }

    @Test
    void onlyASeatsOwnTokenShowsItsSecrets() {
        var table = open(server, "barbarossa", PEOPLE);
        String sculpt = "{\"type\":\"sculpt\",\"topic\":\"teapot\",\"shape\":\"round\"}";
        assertThat(server.post(table.path("/commands", 0), sculpt).body()).contains("accepted");

        for (String route : List.of("", "/view")) {
            assertThat(server.get(table.path(route, 0)).body()).contains("teapot");
            assertThat(server.get(table.path(route, 1)).body())
                    .contains("seats")
                    .doesNotContain("teapot");
            assertThat(server.get(table.path(route)).body()).contains("seats").doesNotContain("teapot");
        }
        for (String path : List.of(table.path("/updates", 0), table.path("/updates", 1), table.path("/updates"))) {
            try (var stream = lines(server, path, 0)) {
                assertThat(field("data", stream).findFirst().orElseThrow().contains("teapot"))
                        .isEqualTo(path.contains(table.tokens().get(0)));
            }
        }
    }

    @Test
    void aWrongTokenIsRefusedAndABotHasNone() {
        var table = open(server, "skull", "person,person,casual");
        assertThat(table.tokens().get(2)).isNull();
        for (String token :
                List.of("", "null", open(server, "skull", PEOPLE).tokens().get(0))) {
            String query = "?token=" + token;
            assertProblem(server.get(table.path(query)), 403, "token");
            assertProblem(server.get(table.path("/view" + query)), 403, "token");
            assertProblem(listen(server, table.path("/updates" + query), 0, BodyHandlers.ofString()), 403, "token");
            assertProblem(server.post(table.path("/commands" + query), SKULL), 403, "token");
        }
        assertProblem(server.post(table.path("/commands"), SKULL), 400, "token");
    }

    @Test
    void aStreamStartsAtTheLatestUpdateOrAfterTheLastEventId() {
        var table = open(server, "skull", PEOPLE);
        server.post(table.path("/commands", 0), SKULL);
        server.post(table.path("/commands", 1), SKULL);
        try (var fresh = Server.send(server.request(table.path("/updates")), BodyHandlers.ofLines())
                        .body();
                var behind = lines(server, table.path("/updates"), 0);
                var current = lines(server, table.path("/updates"), 2)) {
            server.post(table.path("/commands", 2), SKULL);
            assertThat(field("id", fresh).limit(2)).containsExactly("2", "3");
            assertThat(field("id", behind).limit(3)).containsExactly("1", "2", "3");
            assertThat(field("id", current).limit(1)).containsExactly("3");
        }
        for (long seen : new long[] {-2, 4}) {
            assertProblem(listen(server, table.path("/updates"), seen, BodyHandlers.ofString()), 400, "from -1 to 3");
        }
    }

    @Test
    void aClientThatDoesNotReadDelaysNobodyAndIsDroppedWhenItLeaves() throws IOException, InterruptedException {
        var table = open(server, "barbarossa", "casual,casual,casual");
        Set<Thread> others = streamThreads();
        Thread stalled;
        try (var socket = new Socket()) {
            socket.setReceiveBufferSize(1024);
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
            String head = "GET " + table.path("/updates") + " HTTP/1.1\r\nHost: localhost\r\nLast-Event-ID: -1\r\n\r\n";
            socket.getOutputStream().write(head.getBytes(UTF_8));
            await(() -> !others.containsAll(streamThreads()));
            stalled = streamThreads().stream()
                    .filter(thread -> !others.contains(thread))
                    .findFirst()
                    .orElseThrow();

            long heard = field("id", lines(server, table.path("/updates"), -1)).count();
            assertThat(heard).isEqualTo(journal(server, table).size());
            assertThat(json(server.get(table.path(""))).get("awaitedSince")).isEmpty();
            assertThat(stalled.isAlive()).isTrue();
        }
        stalled.join(); // The thread holds the subscription, and closes it as it ends.
    }

    private static Set<Thread> streamThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("stream-"))
                .collect(Collectors.toSet());
    }

    @Test
    void aRetryIsPlayedOnceAndALateClickNotAtAll() {
        var table = open(server, "skull", PEOPLE);
        String commands = table.path("/commands", 0);
        String first = server.post(commands + "&id=a&version=0", SKULL).body();
        assertThat(journal(server, table)).hasSize(2);
        assertThat(server.post(commands + "&id=a&version=0", SKULL).body())
                .isEqualTo(first.replace("\"repeat\":false", "\"repeat\":true"))
                .isNotEqualTo(first);

        var reused = server.post(commands + "&id=a", FLOWER);
        assertThat(reused.statusCode()).isEqualTo(409);
        assertThat(reused.body()).contains("idReused");
        assertThat(server.post(commands + "&id=b&version=0", FLOWER).body()).contains("stale");
        assertThat(journal(server, table)).hasSize(2);
    }

    @Test
    void aMoveThatTheDatabaseRefusesIsNotPlayedAndCanBeRetried() {
        var table = open(server, "skull", PEOPLE);
        sql(server, "ALTER TABLE moves ADD CONSTRAINT refuse CHECK (version = 0 OR table_id <> '" + table.id() + "')");
        var refused = server.post(table.path("/commands", 0) + "&id=a", SKULL);
        sql(server, "ALTER TABLE moves DROP CONSTRAINT refuse");

        assertThat(assertProblem(refused, 503, "version 1 could not be stored")).isEqualTo("storeFailed");
        assertThat(refused.body()).doesNotContain("INSERT", "skull");
        assertThat(json(server.get(table.path(""))).get("version").asInt()).isZero();
        assertThat(server.post(table.path("/commands", 0) + "&id=a", SKULL).body())
                .contains("\"repeat\":false");
    }

    @Test
    void aWriteThatWentThroughUnconfirmedIsARepeat() {
        var table = open(server, "skull", PEOPLE);
        var twin = Skull.restore(journal(server, table).get(0))
                .store(new JdbcStore<>(server.bean(JdbcClient.class), table.id()))
                .open();
        twin.submit(Request.of(Seat.of(0), Skull.json().readCommand(SKULL)).withId("a"))
                .orThrow();
        assertThat(server.post(table.path("/commands", 0) + "&id=a", SKULL).body())
                .contains("\"repeat\":true");
    }

    @Test
    void aFailedQueryShowsNoSql() {
        sql(server, "ALTER TABLE players RENAME TO away");
        var response = server.post("/tables?game=skull&seats=" + PEOPLE, "{}");
        sql(server, "ALTER TABLE away RENAME TO players");
        assertProblem(response, 503, "the database failed");
        assertThat(response.body()).doesNotContain("INSERT");
    }

    @Test
    void aRestartResumesTablesBotsAndTimersDespiteADamagedTable() throws InterruptedException {
        Opened table;
        Opened damaged;
        Stream<String> cutOff;
        try (var before = start("restart", "1h", "1h")) {
            table = open(before, "skull", "person,person,casual");
            assertThat(before.post(table.path("/commands", 0) + "&id=a", SKULL).statusCode())
                    .isEqualTo(200);
            damaged = open(before, "skull", PEOPLE);
            sql(before, "UPDATE moves SET line = REPLACE(line, 'draws', 'x') WHERE table_id = ?", damaged.id());
            cutOff = lines(before, table.path("/updates"), 1);
        }
        assertThat(field("id", cutOff)).as("a stream that the shutdown ended").isEmpty();

        try (var after = start("restart", "0s", "1ms")) {
            await(() -> journal(after, table).size() > 4); // With no request to prompt it.
            assertThat(after.post(table.path("/commands", 0) + "&id=a", SKULL).body())
                    .contains("\"repeat\":true");
            try (var stream = lines(after, table.path("/updates", 0), 1)) {
                assertThat(field("data", stream).limit(2).map(Skull.json()::readUpdate))
                        .extracting(update -> update.actor().orElseThrow() + " timed out: " + update.timedOut())
                        .containsExactlyInAnyOrder("seat 1 timed out: true", "seat 2 timed out: false");
            }
            assertThat(assertProblem(after.get(damaged.path("")), 500, "damaged"))
                    .isEqualTo("badSave");
        }
    }

    @Test
    void badInputIsRefusedWithItsCause() {
        String skull = "/tables?game=skull&seats=";
        assertProblem(server.post("/tables?game=chess&seats=" + PEOPLE, "{}"), 400, "[barbarossa, skull]");
        assertProblem(server.post("/tables?game=skull", "{}"), 400, "seats");
        assertProblem(server.post(skull + "person", "{}"), 400, "players");
        assertProblem(server.post(skull + "person,person,wizard", "{}"), 400, "[random, casual, strong]");
        assertProblem(server.post(skull + PEOPLE, "{\"winsNeeded\":0}"), 400, "$.winsNeeded");
        assertProblem(server.post(skull + PEOPLE, " ".repeat(70_000)), 413, "64 KiB");
        assertProblem(server.get("/tables/nowhere"), 404, "no such table");

        String commands = open(server, "skull", PEOPLE).path("/commands", 0);
        assertProblem(server.post(commands, "{\"type\":\"curse\"}"), 400, "$.type");
        assertProblem(server.post(commands, ""), 400, "$");
        assertProblem(server.post(commands, " ".repeat(70_000)), 413, "64 KiB");
        assertProblem(server.post(commands + "&version=new", RESIGN), 400, "version");
        var text = server.request(commands).header("Content-Type", "text/plain").POST(BodyPublishers.ofString(RESIGN));
        assertProblem(Server.send(text, BodyHandlers.ofString()), 415, "text/plain");
    }

    @Test
    void itListensOnLoopbackOnly() {
        assertThat(server.bean(ServerProperties.class).getAddress().isLoopbackAddress())
                .isTrue();
    }
}
