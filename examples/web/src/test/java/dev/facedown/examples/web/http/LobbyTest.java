package dev.facedown.examples.web.http;

import static dev.facedown.examples.web.ApiClient.json;
import static dev.facedown.examples.web.ApiClient.parse;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.ServerFixture;
import dev.facedown.examples.web.SocketClient;
import dev.facedown.table.GameType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class LobbyTest extends ServerFixture {

    @Test
    void eachGameOpensWithItsListedRulesForExactlyItsListedPlayers() {
        ApiClient api = start();
        JsonNode games = parse(api.get("/api/games").body()).get("games");

        assertThat(games.findValuesAsText("game")).containsExactly("skull", "barbarossa");
        assertThat(games.at("/0/titles")).isEqualTo(json("{'en':'Skull','ja':'スカル','de':'Skull'}"));
        for (JsonNode game : games) {
            assertThat(game.get("minPlayers").asInt()).isEqualTo(3);
            assertThat(game.get("maxPlayers").asInt()).isEqualTo(6);
            GameType<?, ?, ?> type = GameType.named(game.get("game").asText());
            assertThat(game.at("/rulesSchemas/en")).isEqualTo(parse(type.rulesSchema(Locale.ENGLISH)));
            assertThat(game.at("/rulesSchemas/ja")).isEqualTo(parse(type.rulesSchema(Locale.JAPANESE)));
            assertThat(game.at("/rulesSchemas/de")).isEqualTo(parse(type.rulesSchema(Locale.GERMAN)));
            for (int players = 0; players <= 8; players++) {
                String request = "{'game':" + game.get("game") + ",'rules':" + game.get("rules") + ",'seats':"
                        + Collections.nCopies(players, "{}") + "}";
                if (players >= 3 && players <= 6) {
                    assertThat(api.create(request).seats()).hasSize(players);
                } else {
                    assertRefused(api.post(request), 400, "badRequest", "3 to 6 players");
                }
            }
        }
    }

    @Test
    void eachGameListsItsPresetsWithTheDefaultsFilledIn() {
        JsonNode games = parse(start().get("/api/games").body()).get("games");

        assertThat(games.at("/0/presets").findValuesAsText("name")).containsExactly("standard", "english");
        assertThat(games.at("/1/presets").findValuesAsText("name")).containsExactly("standard", "edition2005");
        assertThat(games.at("/1/presets/0/rules")).isEqualTo(games.at("/1/rules"));
        assertThat(games.at("/1/presets/1/rules/unsolvedPenalties")).isEqualTo(json("[0,0]"));
        assertThat(games.at("/1/presets/1/rules/goal")).isEqualTo(games.at("/1/rules/goal"));
    }

    @Test
    void peopleAndSpectatorsGetLinksWithTheTokenInTheFragmentAndBotsGetNone() {
        JsonNode links = parse(
                start().post("{'game':'skull','seats':[{},{'bot':true},{}]}").body());

        assertThat(links.at("/seats/1")).isEqualTo(json("{}"));
        assertThat(links.findValuesAsText("token"))
                .hasSize(3)
                .doesNotHaveDuplicates()
                .allMatch(token -> token.matches("[\\w-]{32}"));
        assertThat(links.at("/seats/2/link").asText())
                .isEqualTo("/#" + links.at("/seats/2/token").asText());
    }

    @Test
    void theDatabaseHoldsNoToken() throws IOException, NoSuchAlgorithmException {
        ApiClient.Links links = start().create(ApiClient.SKULL);
        stop();
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(links.seat(0).getBytes(UTF_8));

        assertThat(Files.readString(folder.resolve("games.db"), ISO_8859_1))
                .contains(HexFormat.of().formatHex(hash))
                .doesNotContain(links.seats())
                .doesNotContain(links.spectator());
    }

    @Test
    void aBadTableIsRefusedWithItsPathAndCause() {
        ApiClient api = start();
        String skull = "{'game':'skull','seats':[{},{},{}],";
        List<List<String>> cases = List.of(
                List.of("", "$: must be an object"),
                List.of("{'game':", "$: is malformed JSON"),
                List.of(skull + "'game':'skull'}", "has a key twice"),
                List.of("[".repeat(5000), "$: is nested too deeply"),
                List.of("{'game':'chess'}", "$.game: must be one of [skull, barbarossa]"),
                List.of("{'game':'skull'}", "$.seats: must be an array"),
                List.of("{'game':'skull','seats':[{},{}]}", "$.seats: Skull takes 3 to 6 players"),
                List.of("{'game':'skull','seats':[{},7]}", "$.seats[1]: must be an object"),
                List.of("{'game':'skull','seats':[{'bot':'yes'}]}", "$.seats[0].bot: must be true or false"),
                List.of("{'game':'skull','seats':[{'name':'" + "x".repeat(25) + "'}]}", "name: must be at most 24"),
                List.of("{'game':'skull','seats':[{'name':'a\\u0000b'}]}", "printable"),
                List.of("{'game':'skull','seats':[{'name':'a\\ud800'}]}", "printable"),
                List.of(skull + "'turnSecond':60}", "$: may have only the keys game, seats"),
                List.of("{'game':'skull','seats':[{'level':'casual'}]}", "$.seats[0].level: is only for a bot"),
                List.of("{'game':'barbarossa','seats':[{'bot':true,'level':'strong'}]}", "one of [random, casual]"),
                List.of("{'game':'barbarossa','seats':[{},{},{}],'hints':true}", "$.hints: this game has no hints"),
                List.of(skull + "'turnSeconds':4}", "$.turnSeconds: must be a whole number from 5 to 604800"),
                List.of(skull + "'turnSeconds':1e999999999}", "$.turnSeconds: must be a whole number"),
                List.of(skull + "'turnSeconds':1e99999999999}", "too large a number"),
                List.of(skull + "'language':'fr'}", "language must be one of [en, ja, de"),
                List.of(skull + "'rules':{'winsNeeded':9}}", "$.rules.winsNeeded: the number must be from 1 to 5"),
                List.of(skull + "'rules':{'starter':5}}", "$.rules.starter: "),
                List.of(skull + "'rules':{'lastChance':3}}", "$.rules.lastChance: "),
                List.of(skull + "'rules':{'winsNeeded':0}}", "winsNeeded"));

        for (List<String> bad : cases) {
            assertRefused(api.post(bad.get(0)), 400, "badRequest", bad.get(1));
        }
        assertRefused(api.post("text/plain", BodyPublishers.ofString("{}")), 400, "badRequest", "application/json");
    }

    @Test
    void anErrorInTheRequestHasThePathOfItsField() {
        ApiClient api = start();
        String tooManyGems = "{'game':'barbarossa','seats':[{},{},{}],'rules':{'gems':14}}";

        assertThat(parse(api.post(tooManyGems).body()).path("path").asText()).isEqualTo("$.rules.gems");
        assertThat(parse(api.get("/nowhere").body()).has("path")).isFalse();
    }

    @Test
    void aBodyOverTheLimitIsRefusedWhetherOrNotItStatesItsLength() {
        ApiClient api = start();
        byte[] body = " ".repeat(16_385).getBytes(UTF_8);

        api.create(ApiClient.SKULL + " ".repeat(16_384 - ApiClient.SKULL.length()));

        assertRefused(api.post("application/json", BodyPublishers.ofByteArray(body)), 413, "tooLarge", "16384 bytes");
        assertRefused(
                api.post("application/json", BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body))),
                413,
                "tooLarge",
                "16384 bytes");
    }

    @Test
    void newTablesAreLimitedByTheMinute() {
        ApiClient api = start("--tables-per-minute", "2");
        api.create(ApiClient.SKULL);
        api.create(ApiClient.SKULL);

        assertRefused(api.post(ApiClient.SKULL), 429, "tooMany", "2 tables a minute");
        clock.advance(Duration.ofMinutes(1));
        api.create(ApiClient.SKULL);
    }

    @Test
    void thePageAndEveryOtherResponseForbidForeignScriptsAndReferrers() {
        ApiClient api = start();

        assertThat(api.get("/").body()).contains("<html");
        assertThat(api.get("/main.js").headers().firstValue("Content-Type").orElseThrow())
                .contains("javascript");
        assertRefused(api.get("/simplelogger.properties"), 404, "notFound", "no such");
        for (String path : List.of("/", "/api/games", "/nowhere")) {
            var headers = api.get(path).headers();
            assertThat(headers.firstValue("Content-Security-Policy").orElseThrow())
                    .isEqualTo("default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
                            + "form-action 'none'; frame-ancestors 'none'");
            assertThat(headers.firstValue("Referrer-Policy")).hasValue("no-referrer");
        }
    }

    @Test
    void suggestedTopicsCanBeSculptedAsTheyAre() {
        ApiClient api = start();
        JsonNode topics = parse(
                        api.get("/api/games/barbarossa/topics?language=ja").body())
                .get("topics");
        ApiClient.Links links = api.create("{'game':'barbarossa','seats':[{},{},{}]}");

        assertThat(topics).hasSize(6).doesNotHaveDuplicates();
        assertThat(topics.findValuesAsText("topic"))
                .hasSize(6)
                .isSubsetOf(TopicList.standard().topics().stream()
                        .map(topic -> topic.name(Locale.JAPANESE))
                        .toList());
        for (int i = 0; i < topics.size(); i++) {
            try (SocketClient client = api.join(links.seat(i % 3))) {
                long version = client.next("hello").get("version").asLong();
                client.command("sculpt " + i, version, ((ObjectNode) topics.get(i)).put("type", "sculpt"));
                assertThat(client.next("result").at("/result/type").asText()).isEqualTo("accepted");
            }
        }
    }

    @Test
    void theListsQuestionsComeInTheLanguageAskedFor() {
        ApiClient api = start();
        JsonNode questions = parse(
                        api.get("/api/games/barbarossa/questions?language=ja").body())
                .get("questions");

        assertThat(questions.valueStream().map(JsonNode::asText))
                .containsExactlyElementsOf(TopicList.standard().questions(Locale.JAPANESE));
        assertRefused(api.get("/api/games/barbarossa/questions?language=xx"), 400, "badRequest", "must be one of");
    }

    private static void assertRefused(HttpResponse<String> response, int status, String code, String cause) {
        assertThat(parse(response.body()).path("message").asText()).contains(cause);
        assertThat(parse(response.body()).path("code").asText()).isEqualTo(code);
        assertThat(response.statusCode()).isEqualTo(status);
    }
}
