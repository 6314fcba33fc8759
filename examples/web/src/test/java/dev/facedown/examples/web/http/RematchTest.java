package dev.facedown.examples.web.http;

import static dev.facedown.examples.web.ApiClient.tokenIn;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.ServerFixture;
import dev.facedown.examples.web.SocketClient;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class RematchTest extends ServerFixture {
    private static final String TABLE = "{'game':'skull','seats':[{'name':'Ann'},{},{},{'bot':true,'level':'casual'}],"
            + "'rules':{'winsNeeded':3},'turnSeconds':30,'hints':true,'revealSecrets':true,'language':'ja'}";

    @Test
    void playersWhoAskTogetherGetTheirOwnSeatsAtOneTableLikeTheLast() {
        ApiClient api = start();
        ApiClient.Links links = finished(api);
        List<String> old = links.seats().subList(0, 3);

        List<String> next = old.stream()
                .map(token -> CompletableFuture.supplyAsync(
                        () -> tokenIn(api.rematch(token)), job -> new Thread(job).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();

        assertThat(next)
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(old)
                .allMatch(each -> each.matches("[\\w-]{32}"));
        for (int seat = 0; seat < 3; seat++) {
            assertThat(facts(api, next.get(seat))).isEqualTo(facts(api, old.get(seat)));
            try (SocketClient client = api.join(next.get(seat))) {
                JsonNode result = client.command("place " + seat, 0, FLOWER).next("result");
                assertThat(result.at("/result/version").asInt()).isEqualTo(seat + 1);
            }
        }
        assertThat(tokenIn(start().rematch(old.get(0))))
                .as("asked again after a restart")
                .isEqualTo(next.get(0));
    }

    @Test
    void everyoneAtTheOldTableIsToldAndOnlyThenCanASpectatorFollow() {
        ApiClient api = start();
        ApiClient.Links links = finished(api);
        try (SocketClient spectator = api.join(links.spectator())) {
            spectator.next("update");
            assertThat(api.rematch(links.spectator()).statusCode()).isEqualTo(403);

            tokenIn(api.rematch(links.seat(0)));

            spectator.next("rematch");
        }
        ApiClient restarted = start();
        try (SocketClient late = restarted.join(links.seat(1))) {
            late.next("rematch");
        }
        assertThat(facts(restarted, tokenIn(restarted.rematch(links.spectator()))))
                .isEqualTo(facts(restarted, links.spectator()));
    }

    @Test
    void aRematchNeedsAFinishedGameAndCountsAsANewTable() {
        ApiClient api = start("--tables-per-minute", "2");

        assertThat(api.rematch("nobody").statusCode()).isEqualTo(404);
        assertThat(api.rematch(api.create(TABLE).seat(0)).body()).contains("badRequest", "the game is not over");
        assertThat(api.rematch(finished(api).seat(0)).statusCode()).isEqualTo(429);
    }

    /** The clock stands still, so the bot makes no move, and is the last one left. */
    private static ApiClient.Links finished(ApiClient api) {
        ApiClient.Links links = api.create(TABLE);
        for (int seat = 0; seat < 3; seat++) {
            try (SocketClient client = api.join(links.seat(seat))) {
                client.command("resign " + seat, 0, "{'type':'resign'}").next("result");
            }
        }
        return links;
    }

    private static JsonNode facts(ApiClient api, String token) {
        try (SocketClient client = api.join(token)) {
            return ((ObjectNode) client.next("hello")).remove(List.of("version", "timers"));
        }
    }
}
