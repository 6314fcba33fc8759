package dev.facedown.examples.web.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.Journal;
import dev.facedown.examples.web.ServerFixture;
import dev.facedown.examples.web.SocketClient;
import dev.facedown.examples.web.store.Tokens;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BadMessageTest extends ServerFixture {

    @Test
    void aBadMessageGetsItsCauseAndHarmsNeitherTheSocketNorTheTable() {
        ApiClient api = start();
        SocketClient ann = api.join(api.create(ApiClient.SKULL).seat(0));
        String command = "{'type':'command','id':'a','version':0,'command':";
        List<List<String>> cases = List.of(
                List.of("hello?", "$: is malformed JSON"),
                List.of("{'type':'ping'} {}", "$: is malformed JSON"),
                List.of("[]", "$: must be an object"),
                List.of("{'a':".repeat(10_000), "nested too deeply"),
                List.of("{'type':'look','version':" + "9".repeat(60_000) + "}", "too large a number"),
                List.of("{'type':'look','version':1}", "$.version: must be a whole number from 0 to 0"),
                List.of(
                        "{'type':'join','token':'again'}",
                        "$.type: must be command, look, hint, secrets, pause, resume, standIn, takeBack or ping"),
                List.of("{'type':'command','version':0,'command':" + FLOWER + "}", "$.id: must be a string"),
                List.of("{'type':'command','id':'a','command':" + FLOWER + "}", "$.version: must be"),
                List.of(command + "'place'}", "$.command: must be an object"),
                List.of(command + "{'type':'place','disc':'rose'}}", "$.command.disc: "),
                List.of(command + "{'type':'bid','count':1e999999999}}", "$.command.count: "));

        for (List<String> bad : cases) {
            assertError(ann.send(bad.get(0)).next("error"), "badRequest", bad.get(1));
        }
        assertThat(ann.command("a", 0, FLOWER)
                        .next("result")
                        .at("/result/version")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void aMessageCannotNameASeatAndASpectatorCannotPlay() {
        ApiClient api = start();
        ApiClient.Links links = api.create(ApiClient.SKULL);
        String forAnother = "{'type':'command','id':'a','version':0,'seat':1,'command':" + FLOWER + "}";

        assertError(api.join(links.seat(0)).send(forAnother).next("error"), "badRequest", "only the keys");
        JsonNode error = api.join(links.spectator()).command("b", 0, FLOWER).next("error");
        assertError(error, "spectator", "cannot play");
        assertThat(error.get("id").asText()).isEqualTo("b");
        assertThat(Journal.of(db(), links).lines()).hasSize(1);
    }

    @Test
    void aRefusedJoinGetsItsCauseAndAClosedSocket() {
        ApiClient api = start();
        ApiClient.Links links = api.create(ApiClient.SKULL);

        assertTurnedAway(api.join(Tokens.generate()), "notFound", "no table has this link", 1008);
        assertTurnedAway(api.join(Tokens.hash(links.seat(0))), "notFound", "no table has this link", 1008);
        assertTurnedAway(api.join(links.seat(0), 5), "badRequest", "only at version 0", 1008);
        assertTurnedAway(api.connect().command("a", 0, FLOWER), "badRequest", "must be join", 1008);
    }

    @Test
    void aMessageOverTheLimitClosesItsSocket() {
        ApiClient api = start();
        SocketClient ann = api.join(api.create(ApiClient.SKULL).seat(0));
        String ping = "{'type':'ping'}";

        ann.send(ping + " ".repeat(65_536 - ping.length())).next("pong");
        ann.send(ping + " ".repeat(65_536 - ping.length() + 1));

        assertThat(ann.next("closed").get("status").asInt()).isEqualTo(1009);
    }

    @Test
    void aCommandOverTheRateIsNotPlayedAndCanBeSentAgain() {
        ApiClient api = start("--messages-per-second", "2");
        SocketClient ann = api.join(api.create(ApiClient.SKULL).seat(0)).send("{'type':'ping'}");

        JsonNode error = ann.command("a", 0, FLOWER).next("error");
        assertError(error, "tooMany", "2 messages a second");
        assertThat(error.get("id").asText()).isEqualTo("a");

        clock.advance(Duration.ofSeconds(1));
        JsonNode result = ann.command("a", 0, FLOWER).next("result").get("result");
        assertThat(result.get("repeat")).hasToString("false");
    }

    @Test
    void aCrowdOnOneLinkKeepsNobodyFromAnother() {
        ApiClient api = start();
        ApiClient.Links links = api.create(ApiClient.SKULL);
        List<SocketClient> crowd = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            crowd.add(api.join(links.spectator()));
            crowd.get(i).next("hello");
        }

        assertTurnedAway(api.join(links.spectator()), "tooMany", "100 sockets", 1013);
        api.join(links.seat(0)).next("hello");
        crowd.get(0).close();
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> api.join(links.spectator()).next("hello"));
    }

    private static void assertTurnedAway(SocketClient client, String code, String cause, int status) {
        assertError(client.next(), code, cause);
        assertThat(client.next().path("status").asInt()).isEqualTo(status);
    }

    private static void assertError(JsonNode error, String code, String cause) {
        assertThat(error.path("message").asText()).contains(cause);
        assertThat(error.path("code").asText()).isEqualTo(code);
    }
}
