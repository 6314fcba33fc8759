package dev.facedown.examples.web.room;

import static dev.facedown.examples.web.ApiClient.tokenIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.ServerFixture;
import dev.facedown.examples.web.SocketClient;
import dev.facedown.examples.web.Sql;
import dev.facedown.examples.web.store.Tokens;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClaimTest extends ServerFixture {
    private static final String LAPTOP = "the secret of a laptop";
    private static final String PHONE = "the secret of some phone";

    private ApiClient api;
    private ApiClient.Links links;
    private String invitation;

    @BeforeEach
    void setTheTable() {
        api = start("--tables-per-minute", "2");
        links = api.create(ApiClient.SKULL);
        invitation = links.seat(0);
    }

    private static void assertSentAway(SocketClient client) {
        assertThat(client.next().path("code").asText()).isEqualTo("spent");
        assertThat(client.next().path("status").asInt()).isEqualTo(1008);
    }

    private void finish() {
        links.seats()
                .subList(1, 3)
                .forEach(token ->
                        api.join(token).command("r", 0, "{'type':'resign'}").next("result"));
    }

    @Test
    void aClaimSpendsTheInvitationAndSendsAwayWhoeverHadJoinedWithIt() {
        SocketClient creator = api.join(invitation);
        creator.next("update");

        String own = tokenIn(api.claim(invitation, LAPTOP));

        assertThat(own).matches("[\\w-]{32}").isNotEqualTo(invitation);
        assertThat(api.join(own)
                        .command("a", 0, FLOWER)
                        .next("result")
                        .at("/result/version")
                        .asInt())
                .isOne();
        assertSentAway(creator);
        api = start();
        assertSentAway(api.join(invitation));
        assertThat(api.claim(invitation, PHONE).statusCode()).isEqualTo(410);
    }

    @Test
    void aDeviceThatAsksAgainGetsTheSameToken() {
        String own = tokenIn(api.claim(invitation, LAPTOP));

        assertThat(tokenIn(api.claim(invitation, LAPTOP))).isEqualTo(own);
        assertThat(tokenIn(api.claim(own, LAPTOP))).isEqualTo(own);
        assertThat(Sql.number(db(), "SELECT count(*) FROM links")).isEqualTo(5);
    }

    @Test
    void aSeatMovesToAnotherDeviceAndBackAndNoEarlierTokenWorksAgain() {
        String onLaptop = tokenIn(api.claim(invitation, LAPTOP));
        SocketClient laptop = api.join(onLaptop);
        laptop.next("update");

        String onPhone = tokenIn(api.claim(onLaptop, PHONE));
        assertSentAway(laptop);
        assertThat(api.claim(onLaptop, LAPTOP).statusCode()).isEqualTo(410);
        String back = tokenIn(api.claim(onPhone, LAPTOP));

        assertThat(api.join(back).next("hello").get("seat").asInt()).isZero();
        List.of(invitation, onLaptop, onPhone).forEach(token -> assertSentAway(api.join(token)));
    }

    @Test
    void ofDevicesThatClaimAtOnceOneGetsTheSeat() {
        List<CompletableFuture<HttpResponse<String>>> claims = IntStream.range(0, 8)
                .mapToObj(device -> CompletableFuture.supplyAsync(
                        () -> api.claim(invitation, PHONE + device), job -> new Thread(job).start()))
                .toList();

        assertThat(claims)
                .map(claim -> claim.join().statusCode())
                .containsOnlyOnce(200)
                .containsOnly(200, 410);
    }

    @Test
    void aRematchFollowsFromTheClaimedTokenAndNotFromTheInvitation() {
        String own = tokenIn(api.claim(invitation, LAPTOP));
        finish();

        assertThat(api.rematch(invitation).statusCode()).isEqualTo(410);
        assertThat(api.join(tokenIn(api.rematch(own))).next("hello").get("seat").asInt())
                .isZero();
        assertThat(api.join(Tokens.following(invitation)).next().path("code").asText())
                .isEqualTo("notFound");
    }

    @Test
    void aSeatAtARematchIsNeverGivenTwice() {
        finish();
        tokenIn(api.rematch(invitation));

        HttpResponse<String> second = api.rematch(tokenIn(api.claim(invitation, LAPTOP)));

        assertThat(second.statusCode()).isEqualTo(410);
        assertThat(second.body()).contains("taken with an earlier link");
    }

    @Test
    void spectatorsShareTheirLink() {
        assertThat(List.of(LAPTOP, PHONE))
                .map(secret -> tokenIn(api.claim(links.spectator(), secret)))
                .containsOnly(links.spectator());
    }

    @Test
    void aBadClaimSpendsNothing() {
        assertThat(api.claim("nobody", LAPTOP).statusCode()).isEqualTo(404);
        assertThat(api.claim(invitation, "short").body()).contains("$.secret", "22");

        String token = invitation;
        for (int device = 0; device < 20; device++) {
            token = tokenIn(api.claim(token, PHONE + device));
        }
        assertThat(api.claim(token, LAPTOP).statusCode()).isEqualTo(429);
        assertThat(api.join(token).next("hello").get("seat").asInt()).isZero();
    }
}
