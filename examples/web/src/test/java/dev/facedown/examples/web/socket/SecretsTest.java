package dev.facedown.examples.web.socket;

import static dev.facedown.examples.web.ApiClient.json;
import static dev.facedown.examples.web.ApiClient.tokenIn;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.Eraser;
import dev.facedown.examples.web.ServerFixture;
import dev.facedown.examples.web.SocketClient;
import dev.facedown.table.Seat;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest extends ServerFixture {
    private static final String REVEALING = ",'revealSecrets':true";
    private static final String SKULL = "{'type':'place','disc':'skull'}";
    private static final String RESIGN = "{'type':'resign'}";
    private static final String ASK = "{'type':'secrets'}";

    private ApiClient api;
    private ApiClient.Links links;

    @Test
    void everyViewerOfAFinishedGameIsToldItsSecretsInTheirLanguageEvenAfterARestart() {
        create("skull", REVEALING);
        play(0, SKULL);
        finish();
        api = start();

        for (String token : everyone()) {
            SocketClient client = api.join(token);
            assertThat(client.next("hello").get("revealSecrets").asBoolean()).isTrue();
            JsonNode sentences = client.send(ASK).next("secrets").get("sentences");
            assertThat(sentences).hasSize(4);
            assertThat(sentences.get(1)).isEqualTo(json("['Ann placed a skull.']"));
        }
        assertThat(api.joinWith(links.spectator(), "'language':'ja'")
                        .send(ASK)
                        .next("secrets")
                        .at("/sentences/1/0")
                        .asText())
                .isEqualTo("Annがドクロを置きました。");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ",'revealSecrets':false", ",'revealSecrets':null"})
    void withoutTheCreatorsChoiceNobodyIsToldAnything(String choice) {
        create("skull", choice);
        play(0, SKULL);
        finish();

        assertThat(api.join(links.seat(0)).next("hello").has("revealSecrets")).isFalse();
        everyone().forEach(token -> assertRefused(token, "does not reveal its secrets"));
    }

    @Test
    void beforeTheEndNobodyIsToldAnythingEvenOnceTheyAreOut() {
        create("skull", REVEALING);
        play(0, SKULL);
        play(1, RESIGN);

        everyone().forEach(token -> assertRefused(token, "the game is not over"));
    }

    @Test
    void theChoiceChangesNothingElseThatAViewerIsSent() {
        assertThat(allThatTheSpectatorGets(REVEALING))
                .isEqualTo(allThatTheSpectatorGets(""))
                .contains("Ann placed a disc.");
    }

    private String allThatTheSpectatorGets(String choice) {
        create("skull", ",'rules':{'starter':0}" + choice);
        play(0, SKULL);
        finish();
        SocketClient spectator = api.join(links.spectator());
        return List.of(
                        spectator.next("history"),
                        spectator.next("update"),
                        spectator.send("{'type':'look','version':1}").next("past"))
                .toString();
    }

    @Test
    void aRematchRevealsItsOwnSecretsOnlyAtItsOwnEnd() {
        create("skull", REVEALING);
        finish();

        assertRefused(tokenIn(api.rematch(links.seat(0))), "the game is not over");
    }

    @Test
    void textThatIsErasedIsNotToldAgainEvenOnASocketThatWasToldIt() {
        create("barbarossa", REVEALING);
        play(0, "{'type':'sculpt','topic':'teapot'}");
        play(1, "{'type':'sculpt','topic':'kettle'}");
        finish();
        SocketClient spectator = api.join(links.spectator());
        assertThat(spectator.send(ASK).next("secrets").toString()).contains("teapot", "kettle");

        Eraser.erase(db(), clock, links, Seat.of(0));
        clock.advance(Duration.ofSeconds(5));
        spectator.versionsUpTo(5);

        assertThat(spectator.send(ASK).next("secrets").toString())
                .contains("[…]", "kettle")
                .doesNotContain("teapot");
        Eraser.erase(db(), clock, links, Seat.of(1));
        assertThat(api.join(links.spectator(), 4).next("history").at("/entries/0/erased"))
                .isEqualTo(json("true"));
    }

    private void create(String game, String keys) {
        api = start();
        links = api.create("{'game':'" + game + "','seats':[{'name':'Ann'},{},{}]" + keys + "}");
    }

    private List<String> everyone() {
        return List.of(links.seat(0), links.seat(1), links.seat(2), links.spectator());
    }

    private void finish() {
        play(0, RESIGN);
        play(1, RESIGN);
    }

    private void play(int seat, String command) {
        try (SocketClient client = api.join(links.seat(seat))) {
            long version = client.next("hello").get("version").asLong();
            JsonNode result = client.command(UUID.randomUUID().toString(), version, command)
                    .next("result");
            assertThat(result.at("/result/type").asText()).isEqualTo("accepted");
        }
    }

    private void assertRefused(String token, String cause) {
        try (SocketClient client = api.join(token)) {
            client.next("update");
            JsonNode answer = client.send(ASK).next();
            assertThat(answer.path("code").asText()).isEqualTo("badRequest");
            assertThat(answer.get("message").asText()).contains(cause);
        }
    }
}
