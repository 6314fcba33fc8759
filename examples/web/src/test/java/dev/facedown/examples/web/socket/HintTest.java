package dev.facedown.examples.web.socket;

import static dev.facedown.examples.web.ApiClient.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.ServerFixture;
import dev.facedown.examples.web.SocketClient;
import org.junit.jupiter.api.Test;

class HintTest extends ServerFixture {
    private static final String WITH_HINTS = "{'game':'skull','seats':[{},{},{}],'rules':{'starter':0},'hints':true}";

    @Test
    void aHintWeighsTheLegalCommandsAndIsTheSameWhateverTheOthersPlaced() {
        ApiClient api = start();
        JsonNode advice = adviceAfterOthersPlace(api, "flower");

        assertThat(advice.findValues("command")).hasSize(5).contains(json(FLOWER), json("{'type':'bid','count':3}"));
        assertThat(advice.findValues("chance").stream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum())
                .isCloseTo(1, within(1e-6));
        assertThat(adviceAfterOthersPlace(api, "skull")).isEqualTo(advice);
    }

    private static JsonNode adviceAfterOthersPlace(ApiClient api, String disc) {
        ApiClient.Links links = api.create(WITH_HINTS);
        for (int seat = 0; seat < 3; seat++) {
            try (SocketClient client = api.join(links.seat(seat))) {
                client.command("place " + seat, 0, seat == 0 ? FLOWER : FLOWER.replace("flower", disc))
                        .next("result");
            }
        }
        try (SocketClient ann = api.join(links.seat(0))) {
            assertThat(ann.next("hello").get("hints").asBoolean()).isTrue();
            return ann.send("{'type':'hint','version':3}").next("hint").get("advice");
        }
    }

    @Test
    void onlyAPlayerAtATableThatAllowsHintsGetsOne() {
        ApiClient api = start();

        assertThat(refusal(api, api.create(ApiClient.SKULL).seat(0), 0)).contains("does not allow hints");
        assertThat(refusal(api, api.create(WITH_HINTS).spectator(), 0)).contains("spectator");
        assertThat(refusal(api, api.create(WITH_HINTS).seat(0), 1)).contains("$.version");
    }

    private static String refusal(ApiClient api, String token, int version) {
        try (SocketClient client = api.join(token)) {
            client.next("update");
            return client.send("{'type':'hint','version':" + version + "}")
                    .next("error")
                    .get("message")
                    .asText();
        }
    }
}
