package dev.facedown.examples.web.room;

import static dev.facedown.examples.web.ApiClient.json;
import static dev.facedown.examples.web.ApiClient.tokenIn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.ServerFixture;
import dev.facedown.examples.web.SocketClient;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Players who leave, and pauses. */
class AbsenceTest extends ServerFixture {
    private static final String BOT_FOR_BOB = "{'type':'standIn','seat':1}";
    private static final String RESIGN = "{'type':'resign'}";
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private ApiClient api;
    private ApiClient.Links links;

    private SocketClient annAt(String table) {
        api = start("--bot-pause", "0");
        links = api.create(table);
        return join(links.seat(0));
    }

    private SocketClient join(String token) {
        SocketClient client = api.joinWith(token, "'status':true");
        client.next("hello");
        return client;
    }

    @Test
    void aMinuteAfterAPlayerLeftTheOthersCanSeatABotAndThePlayerCanTakeTheSeatBack() {
        SocketClient ann = annAt(ApiClient.SKULL);
        SocketClient bob = join(links.seat(1));
        ann.statusWith("/seats/1/connected", true);
        clock.advance(Duration.ofHours(1));
        ann.statusWith("/seats/2/away", true);
        assertThat(ann.send(BOT_FOR_BOB).next("error").get("message").asText()).contains("60 seconds");
        bob.close();
        ann.statusWith("/seats/1/connected", false);

        clock.advance(MINUTE.minusMillis(1));
        ann.send(BOT_FOR_BOB).next("error");
        clock.advance(Duration.ofMillis(1));
        ann.send(BOT_FOR_BOB);

        assertThat(ann.versionsUpTo(1).get(0).get("actor").asInt()).isOne();
        bob = join(links.seat(1));
        assertThat(bob.next("status").at("/seats/1")).isEqualTo(json("{'connected':true,'away':false,'standIn':true}"));
        bob.send("{'type':'takeBack'}").statusWith("/seats/1/standIn", false);
        ann.command("a", 0, FLOWER).next("result");
        api.join(links.seat(2)).command("c", 0, FLOWER).next("result");
        ann.command("b", 3, "{'type':'bid','count':1}").next("result");
        JsonNode pass = bob.command("d", 4, "{'type':'pass'}").next("result");
        assertThat(pass.at("/result/version").asInt()).isEqualTo(5);
    }

    @Test
    void aCommandTakesTheSeatBackForAClientThatKnowsNothingOfStandIns() {
        SocketClient ann = annAt(ApiClient.SKULL);
        clock.advance(MINUTE);
        ann.send(BOT_FOR_BOB).statusWith("/seats/1/standIn", true);

        api.join(links.seat(1)).command("b", 0, FLOWER).next("result");

        ann.statusWith("/seats/1/standIn", false);
    }

    @Test
    void aSocketThatAnswersNoPingCountsAsDisconnected() {
        pingInterval = Duration.ofMillis(500);
        SocketClient ann = annAt(ApiClient.SKULL);
        SocketClient bob = join(links.seat(1));
        ann.statusWith("/seats/1/connected", true);

        bob.stall();
        bob.send("{'type':'ping'}");

        ann.statusWith("/seats/1/connected", false);
        bob.resume();
        ann.statusWith("/seats/1/connected", true);
    }

    @Test
    void aVisitOfAMomentCountsAsBeingThere() {
        SocketClient ann = annAt(ApiClient.SKULL);
        clock.advance(MINUTE);
        ann.statusWith("/seats/1/away", true);

        try (SocketClient bob = join(links.seat(1))) {
            bob.command("a", 0, FLOWER).next("result");
        }

        ann.statusWith("/seats/1/connected", true);
        assertThat(ann.statusWith("/seats/1/connected", false)
                        .at("/seats/1/away")
                        .asBoolean())
                .isFalse();
    }

    @Test
    void neitherALongTurnNorARestartMakesAPlayerAway() {
        SocketClient ann = annAt("{'game':'skull','seats':[{},{},{}],'turnSeconds':3600}");
        clock.advance(Duration.ofMinutes(59));
        assertThat(ann.send(BOT_FOR_BOB).next("error").get("message").asText()).contains("3600 seconds");

        stop();
        clock.advance(Duration.ofDays(1));
        api = start();
        join(links.seat(0)).send(BOT_FOR_BOB).next("error");
    }

    @Test
    void aRematchWaitsForNobodyWhoHasGoneAndSeatsThemIfTheyComeAfterAll() {
        SocketClient ann = annAt("{'game':'skull','seats':[{},{},{},{}],'rules':{'starter':0}}");
        for (int seat = 2; seat < 4; seat++) {
            try (SocketClient leaving = api.join(links.seat(seat))) {
                leaving.command("r", 0, RESIGN).next("result");
            }
        }
        await().atMost(MINUTE).until(() -> {
            clock.advance(MINUTE);
            return join(links.spectator()).next("status").at("/seats/3/away").asBoolean();
        });
        ann.send(BOT_FOR_BOB).versionsUpTo(3);
        ann.command("r", 3, RESIGN).next("result");

        SocketClient again = join(tokenIn(api.rematch(links.seat(0))));

        assertThat(again.next("status").at("/seats/1/standIn").asBoolean()).isTrue();
        again.send("{'type':'standIn','seat':3}").statusWith("/seats/3/standIn", true);
        String bob = tokenIn(api.rematch(links.seat(1)));
        again.statusWith("/seats/1/standIn", false);

        // Once the new seat is claimed, the old table's token has no say in it.
        tokenIn(api.claim(bob, "b".repeat(22)));
        again.send(BOT_FOR_BOB).statusWith("/seats/1/standIn", true);
        tokenIn(api.rematch(links.seat(1)));
        assertThat(again.send("{'type':'pause'}")
                        .statusWith("/paused", true)
                        .at("/seats/1/standIn")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aPauseStopsClocksAndMovesThroughARestartAndSaysWhoAskedForIt() {
        SocketClient ann = annAt("{'game':'skull','seats':[{},{},{}],'turnSeconds':60}");
        clock.advance(Duration.ofSeconds(100));

        api.join(links.seat(1)).send("{'type':'pause'}");

        assertThat(ann.statusWith("/paused", true).get("by").asInt()).isOne();
        assertThat(ann.command("a", 0, FLOWER)
                        .next("result")
                        .at("/result/reason/code")
                        .asText())
                .isEqualTo("paused");
        clock.advance(Duration.ofDays(1));
        api = start();
        ann = join(links.seat(0));
        assertThat(ann.next("status").get("by").asInt()).isOne();
        ann.next("update");
        api.join(links.seat(2)).send("{'type':'resume'}");
        assertThat(ann.statusWith("/paused", false).get("by").asInt()).isEqualTo(2);
        assertThat(ann.next("timers").at("/timers/0/millisLeft").asLong()).isEqualTo(260_000);
    }

    @Test
    void aPauseLeavesAPlayerWhoseTimeWasNearlyUpTenSeconds() {
        SocketClient ann = annAt("{'game':'skull','seats':[{},{},{}],'turnSeconds':30}");
        clock.advance(Duration.ofSeconds(328));

        ann.send("{'type':'pause'}")
                .send("{'type':'resume'}")
                .send("{'type':'ping'}")
                .next("pong");

        JsonNode timers = api.join(links.seat(1)).next("hello").get("timers");
        assertThat(timers.findValuesAsText("millisLeft")).containsExactly("10000", "10000", "10000");
    }

    @Test
    void aSpectatorCanDoNoneOfThis() {
        annAt(ApiClient.SKULL);
        clock.advance(MINUTE);
        SocketClient spectator = api.join(links.spectator());

        for (String message :
                new String[] {"{'type':'pause'}", "{'type':'resume'}", "{'type':'takeBack'}", BOT_FOR_BOB}) {
            assertThat(spectator.send(message).next("error").get("code").asText())
                    .isEqualTo("spectator");
        }
    }
}
