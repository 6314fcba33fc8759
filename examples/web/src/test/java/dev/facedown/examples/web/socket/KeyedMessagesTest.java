package dev.facedown.examples.web.socket;

import static dev.facedown.examples.web.ApiClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.ServerFixture;
import dev.facedown.examples.web.SocketClient;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeyedMessagesTest extends ServerFixture {
    private static final String MESSAGES = "'messages':true";

    @Test
    void messagesComeWhereverSentencesDoAndChangeNothingElse() {
        ApiClient api = start();
        ApiClient.Links links = api.create(ApiClient.SKULL);
        play(api, links.seat(0), FLOWER);
        SocketClient plain = api.joinWith(links.spectator(), "'patches':true");
        SocketClient keyed = api.joinWith(links.spectator(), "'patches':true," + MESSAGES);

        assertOnlyMessagesDiffer(
                keyed.next("history").at("/entries/0"), plain.next("history").at("/entries/0"));
        assertOnlyMessagesDiffer(keyed.next("update"), plain.next("update"));
        play(api, links.seat(1), FLOWER);
        assertOnlyMessagesDiffer(keyed.next("patch"), plain.next("patch"));
        String look = "{'type':'look','version':1}";
        assertOnlyMessagesDiffer(keyed.send(look).next("past"), plain.send(look).next("past"));
    }

    @Test
    void onlyItsOwnersMessageTellsADisc() {
        ApiClient api = start();
        ApiClient.Links flower = api.create(ApiClient.SKULL);
        ApiClient.Links skull = api.create(ApiClient.SKULL);
        play(api, flower.seat(0), FLOWER);
        play(api, skull.seat(0), "{'type':'place','disc':'skull'}");

        assertThat(told(api, flower.seat(0))).isNotEqualTo(told(api, skull.seat(0)));
        for (String other : List.of(flower.seat(1), flower.spectator(), skull.seat(1), skull.spectator())) {
            assertThat(told(api, other))
                    .last()
                    .isEqualTo(json("[{'key':'skull.event.discPlaced','arguments':[{'seat':0}]}]"));
        }
    }

    @Test
    void topicsLettersAndGuessesAreInTheMessagesOfThoseWhoKnowThemAlone() {
        ApiClient api = start();
        ApiClient.Links links = api.create("{'game':'barbarossa','seats':[{},{},{}]}");
        for (int i = 0; i < 9; i++) {
            play(api, links.seat(i / 3), "{'type':'sculpt','topic':'жук" + i + "'}");
        }
        play(api, links.seat(0), "{'type':'spendGems','count':3}");
        play(api, links.seat(0), "{'type':'askLetter','sculpture':3,'position':1,'from':'start'}");
        play(api, links.seat(2), "{'type':'curse'}");
        play(api, links.seat(2), "{'type':'guess','sculpture':3,'text':'marmalade'}");

        List<String> told = Stream.concat(links.seats().stream(), Stream.of(links.spectator()))
                .map(token -> told(api, token).toString())
                .toList();

        assertThat(told).map(text -> text.contains("жук3")).containsExactly(false, true, false, false);
        assertThat(told).map(text -> text.contains("\"ж\"")).containsExactly(true, true, false, false);
        assertThat(told).map(text -> text.contains("marmalade")).containsExactly(false, true, true, false);
        assertThat(told.get(3)).contains("barbarossa.event.guessMade").doesNotContain("ж");
    }

    private static void assertOnlyMessagesDiffer(JsonNode keyed, JsonNode plain) {
        JsonNode messages = ((ObjectNode) keyed).remove("messages");
        assertThat(messages).isNotEmpty().hasSameSizeAs(plain.get("sentences"));
        assertThat(keyed).isEqualTo(plain);
    }

    /** The messages of every version so far. */
    private static List<JsonNode> told(ApiClient api, String token) {
        try (SocketClient client = api.joinWith(token, MESSAGES)) {
            return Stream.of(client.next("history"), client.next("update"))
                    .flatMap(frame -> frame.findValues("messages").stream())
                    .toList();
        }
    }

    private static void play(ApiClient api, String token, String command) {
        try (SocketClient client = api.join(token)) {
            long version = client.next("hello").get("version").asLong();
            JsonNode result =
                    client.command("move " + version, version, command).next("result");
            assertThat(result.at("/result/type").asText()).as(result.toString()).isEqualTo("accepted");
        }
    }
}
