package dev.facedown.examples.spring;

import static dev.facedown.examples.spring.Client.assertProblem;
import static dev.facedown.examples.spring.Client.field;
import static dev.facedown.examples.spring.Opened.FLOWER;
import static dev.facedown.examples.spring.Opened.PEOPLE;
import static dev.facedown.examples.spring.Opened.SKULL;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.Skull;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.table.host.Host;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The routes, over HTTP. The time limit only ends a test that hangs. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ApplicationTest {
    private static final String TEAPOT = "{\"type\":\"sculpt\",\"topic\":\"teapot\",\"shape\":\"round\"}";

    @TempDir
    static Path folder;

    private static Server server;

    @BeforeAll
    static void start() {
        server = Server.example(folder.resolve("games"), "0s", "1h");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"skull", "barbarossa"})
    void aPersonPlaysAWholeGameAgainstBots(String game) {
        playWholeGame(GameType.named(game));
    }

    private static <C, E, V> void playWholeGame(GameType<C, E, V> type) {
        var table = Opened.at(server, type.name(), "person,casual,casual");
        var client = server.as(table.token(0));
        var person = type.bot("casual", Locale.ENGLISH, RandomSource.seeded(1));
        List<String> heard = new ArrayList<>();
        field("data", client.listen(table.path("/updates"), -1)).forEach(text -> {
            heard.add(text);
            var update = type.json().readUpdate(text);
            update.events().forEach(person::observe);
            if (update.awaitedSince().containsKey(Seat.of(0))) {
                person.choose(update.view()).ifPresent(command -> {
                    String path = table.path("/commands?version=" + update.version());
                    // A bot may have moved first.
                    assertThat(client.post(path, type.json().writeCommand(command))
                                    .statusCode())
                            .isIn(200, 409);
                });
            }
        });

        var stored = server.bean(Host.class).match(table.id(), type).table();
        assertThat(stored.isOver()).isTrue();
        var updates = stored.updatesSince(Seat.of(0), -1);
        assertThat(updates)
                .anyMatch(update -> update.actor().filter(Seat.of(0)::equals).isPresent());
        assertThat(heard)
                .isEqualTo(updates.stream().map(type.json()::writeUpdate).toList());
        assertThat(server.get(table.path("/view")).body())
                .isEqualTo(type.json().writeView(stored.view(Viewer.spectator())));
        assertThat(server.with("Last-Event-ID", stored.version())
                        .listen(table.path("/updates"))
                        .statusCode())
                .isEqualTo(204);
    }

    @Test
    void onlyASeatsOwnTokenShowsItsSecretsAndNoCacheMayKeepThem() {
        var table = Opened.at(server, "barbarossa", PEOPLE);
        var maker = server.as(table.token(0));
        var played = maker.post(table.path("/commands"), TEAPOT);
        assertThat(played.body()).contains("accepted");
        assertNoStore(played);

        for (Client client : List.of(maker, server.as(table.token(1)), server)) {
            for (String route : List.of("", "/view")) {
                var response = client.get(table.path(route));
                assertThat(response.body()).contains("seats");
                assertThat(response.body().contains("teapot")).isEqualTo(client == maker);
                assertNoStore(response);
            }
            var stream = client.listen(table.path("/updates"));
            assertThat(firstUpdate(stream).contains("teapot")).isEqualTo(client == maker);
            assertNoStore(stream);
        }
    }

    private static void assertNoStore(HttpResponse<?> response) {
        assertThat(response.headers().allValues("Cache-Control")).containsExactly("no-store");
    }

    private static String firstUpdate(HttpResponse<Stream<String>> stream) {
        try (var lines = stream.body()) {
            return field("data", lines).findFirst().orElseThrow();
        }
    }

    @Test
    void aWrongTokenIsRefusedAndABotHasNone() {
        assertThat(Opened.at(server, "skull", "person,person,casual").token(2)).isNull();
        var table = Opened.at(server, "skull", PEOPLE);
        var match = server.bean(Host.class).match(table.id(), Skull.type());
        String storedHash = match.occupants().get(0).name();
        for (String token :
                List.of("null", storedHash, Opened.at(server, "skull", PEOPLE).token(0))) {
            assertEveryRouteRefuses(server.as(token), table, "", 403, "no seat at this table has that token");
        }
    }

    @Test
    void aHeaderWithNoBearerTokenIsNotASpectators() {
        var table = Opened.at(server, "skull", PEOPLE);
        for (String header : List.of("", "Bearer", table.token(0), "Basic " + table.token(0))) {
            assertEveryRouteRefuses(server.with("Authorization", header), table, "", 401, "Authorization: Bearer");
        }
        var anonymous = server.post(table.path("/commands"), SKULL);
        assertProblem(anonymous, 401, "Authorization: Bearer");
        assertThat(anonymous.headers().firstValue("WWW-Authenticate")).hasValue("Bearer");
        var lowerCase = server.with("Authorization", "bearer " + table.token(0));
        assertThat(lowerCase.post(table.path("/commands"), SKULL).statusCode()).isEqualTo(200);
    }

    @Test
    void aTokenInTheUrlIsRefused() {
        var table = Opened.at(server, "skull", PEOPLE);
        for (Client client : List.of(server, server.as(table.token(0)))) {
            assertEveryRouteRefuses(client, table, "?token=" + table.token(0), 400, "a token in the URL");
        }
    }

    private static void assertEveryRouteRefuses(Client client, Opened table, String query, int status, String cause) {
        for (var response : List.of(
                client.get(table.path(query)),
                client.get(table.path("/view" + query)),
                client.with("Accept", "text/event-stream").get(table.path("/updates" + query)),
                client.post(table.path("/commands" + query), SKULL))) {
            assertProblem(response, status, cause);
            assertNoStore(response);
            assertThat(response.body()).doesNotContain(table.token(0));
        }
        assertThat(table.version(server)).isZero();
    }

    @Test
    void aBrowserWithTheCookiesOfTwoSeatsGetsTheStreamThatItAsksFor() {
        var table = Opened.at(server, "barbarossa", PEOPLE);
        server.as(table.token(0)).post(table.path("/commands"), TEAPOT);
        var browser = server.with("Cookie", cookie(0, table.token(0)) + "; " + cookie(1, table.token(1)));

        assertThat(List.of("?seat=0", "?seat=1", ""))
                .map(query -> firstUpdate(browser.listen(table.path("/updates" + query)))
                        .contains("teapot"))
                .containsExactly(true, false, false);
    }

    @Test
    void aCookieOpensOnlyItsOwnSeatsStream() {
        var table = Opened.at(server, "skull", PEOPLE);
        var ann = server.with("Cookie", cookie(0, table.token(0)));
        assertProblem(ann.post(table.path("/commands?seat=0"), SKULL), 401, "Bearer");
        for (String route : List.of("", "/view")) {
            assertThat(ann.get(table.path(route + "?seat=0")).body())
                    .isEqualTo(server.get(table.path(route)).body());
        }
        for (int seat : List.of(-1, 1, 3)) {
            for (String cookie : List.of(cookie(0, table.token(0)), cookie(seat, table.token(0)), cookie(seat, ""))) {
                var refused = server.with("Cookie", cookie).get(table.path("/updates?seat=" + seat));
                assertProblem(refused, 403, "the cookie facedown-seat-" + seat);
            }
        }
    }

    private static String cookie(int seat, String token) {
        return "facedown-seat-" + seat + "=" + token;
    }

    @ParameterizedTest
    @ValueSource(strings = {"text/html", "application/xml", "application/problem+json", "text/event-stream", "json"})
    void aRequestThatGets406ChangesNothing(String accept) {
        var table = Opened.at(server, "skull", PEOPLE);
        var count = server.bean(JdbcClient.class).sql("SELECT COUNT(*) FROM facedown_logs");
        Object logs = count.query().singleValue();

        var client = server.as(table.token(0)).with("Accept", accept);
        assertThat(client.post(table.path("/commands"), SKULL).statusCode()).isEqualTo(406);
        assertThat(client.post("/tables?game=skull&seats=" + PEOPLE, "{}").statusCode())
                .isEqualTo(406);
        assertThat(table.version(server)).isZero();
        assertThat(count.query().singleValue()).isEqualTo(logs);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text/html, */*;q=0.1", "application/*", "application/json;charset=ISO-8859-1"})
    void aRequestThatIsPlayedGetsItsResult(String accept) {
        var client = server.with("Accept", accept);
        var table = Opened.at(client, "skull", PEOPLE);
        assertThat(client.as(table.token(0))
                        .post(table.path("/commands"), SKULL)
                        .body())
                .contains("accepted");
    }

    @Test
    void aStreamStartsAtTheLatestUpdateOrAfterTheLastEventId() {
        var table = Opened.at(server, "skull", PEOPLE);
        String updates = table.path("/updates");
        server.as(table.token(0)).post(table.path("/commands"), SKULL);
        server.as(table.token(1)).post(table.path("/commands"), SKULL);
        try (var fresh = server.listen(updates).body();
                var behind = server.listen(updates, 0);
                var current = server.listen(updates, 2)) {
            server.as(table.token(2)).post(table.path("/commands"), SKULL);
            assertThat(field("id", fresh).limit(2)).containsExactly("2", "3");
            assertThat(field("id", behind).limit(3)).containsExactly("1", "2", "3");
            assertThat(field("id", current).limit(1)).containsExactly("3");
        }
        for (long seen : new long[] {-2, 4}) {
            assertProblem(server.with("Last-Event-ID", seen).get(updates), 400, "from -1 to 3");
        }
    }

    @Test
    void clientsThatDoNotReadDelayNobodyAndAreDroppedWhenTheyLeave() throws IOException, InterruptedException {
        Set<Thread> earlier = streamThreads();
        var table = Opened.at(server, "barbarossa", "casual,casual,casual");
        var match = server.bean(Host.class).find(table.id()).orElseThrow();
        match.pause();
        List<Socket> stalled = new ArrayList<>();
        while (stalled.size() < 6) { // More than the host has threads.
            var socket = server.sendRaw("GET " + table.path("/updates") + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
            assertThat(socket.getInputStream().read()).isEqualTo('H');
            stalled.add(socket);
        }
        Set<Thread> writers = streamThreads();
        writers.removeAll(earlier);
        match.resume();

        assertThat(field("id", server.listen(table.path("/updates"), -1)).count())
                .isEqualTo(table.version(server) + 1);
        var other = Opened.at(server, "skull", "casual,casual,casual");
        assertThat(field("data", server.listen(other.path("/updates"), -1)))
                .last()
                .asString()
                .contains("gameEnded");
        assertThat(writers).hasSameSizeAs(stalled).allMatch(Thread::isAlive);
        for (Socket socket : stalled) {
            socket.close();
        }
        for (Thread writer : writers) {
            writer.join(); // It closes its subscription as it ends.
        }
    }

    private static Set<Thread> streamThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("stream-"))
                .collect(Collectors.toCollection(HashSet::new));
    }

    @Test
    void aRetryIsPlayedOnceAndALateClickNotAtAll() {
        var table = Opened.at(server, "skull", PEOPLE);
        var ann = server.as(table.token(0));
        String commands = table.path("/commands");
        String first = ann.post(commands + "?id=a&version=0", SKULL).body();
        assertThat(ann.post(commands + "?id=a&version=0", SKULL).body())
                .isEqualTo(first.replace("\"repeat\":false", "\"repeat\":true"))
                .isNotEqualTo(first);

        var reused = ann.post(commands + "?id=a", FLOWER);
        assertThat(reused.statusCode()).isEqualTo(409);
        assertThat(reused.body()).contains("idReused");
        assertThat(ann.post(commands + "?id=b&version=0", FLOWER).body()).contains("stale");
        assertThat(table.version(server)).isEqualTo(1);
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
        assertProblem(server.get("/tables/facedown:heartbeat"), 404, "no such table");

        var table = Opened.at(server, "skull", PEOPLE);
        var ann = server.as(table.token(0));
        String commands = table.path("/commands");
        assertThat(assertProblem(ann.post(commands, "{\"type\":\"curse\"}"), 400, "$.type"))
                .isEqualTo("badJson");
        assertProblem(ann.post(commands, "{\"type\":\"bid\",\"count\":1,\"count\":2}"), 400, "$");
        assertProblem(ann.post(commands, ""), 400, "$");
        assertProblem(ann.post(commands, "{\"type\":\"groß\"}".getBytes(ISO_8859_1)), 400, "not UTF-8");
        assertProblem(ann.post(commands + "?id=%ff", SKULL), 400, "percent-encoded");
        assertProblem(ann.post(commands + "?version=new", SKULL), 400, "version");
        var text = ann.request(commands).header("Content-Type", "text/plain").POST(BodyPublishers.ofString(SKULL));
        assertProblem(Client.send(text, BodyHandlers.ofString()), 415, "text/plain");
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/x-www-form-urlencoded", "multipart/form-data"})
    void aFormIsRefusedUnread(String type) {
        var form = server.request("/tables").header("Content-Type", type).PUT(BodyPublishers.ofString("a=%"));
        assertProblem(Client.send(form, BodyHandlers.ofString()), 405, "PUT");
    }

    @Test
    void aBodyMayHave64KiBAndAHugeOneIsRefusedBeforeItHasBeenSent() throws IOException {
        var table = Opened.at(server, "skull", PEOPLE);
        var ann = server.as(table.token(0));
        String longest = SKULL + " ".repeat(64 * 1024 - SKULL.length());
        assertThat(assertProblem(ann.post(table.path("/commands"), longest + " "), 413, "64 KiB"))
                .isEqualTo("bodyTooLarge");
        assertThat(ann.post(table.path("/commands"), longest).body()).contains("accepted");

        String head = """
                POST /tables?game=skull&seats=person,person,person HTTP/1.1\r
                Host: localhost\r
                Content-Type: application/json\r
                Content-Length: 1000000000\r
                \r
                """;
        assertThat(server.statusOfRaw(head + " ".repeat(70_000))).isEqualTo(413);
    }

    @Test
    void itListensOnLoopbackOnly() {
        assertThat(server.bean(ServerProperties.class).getAddress().isLoopbackAddress())
                .isTrue();
    }
}
