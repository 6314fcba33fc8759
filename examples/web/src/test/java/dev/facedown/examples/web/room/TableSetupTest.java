package dev.facedown.examples.web.room;

import static dev.facedown.examples.web.ApiClient.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.Clay;
import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.Journal;
import dev.facedown.examples.web.ServerFixture;
import dev.facedown.examples.web.SocketClient;
import dev.facedown.skull.Skull;
import dev.facedown.table.Viewer;
import java.time.Duration;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What the creator chose reaches the host. */
class TableSetupTest extends ServerFixture {
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    @Test
    void eachBotHasItsLevelAndOneThatWasStoredWithoutIsTheStrongest() {
        TableSetup setup = TableSetup.fromJson("""
                {"game":"skull","seats":[{"name":"","bot":true},{"name":"","bot":true,"level":"random"},
                {"name":"Ann","bot":false}],"rules":"{}","turnSeconds":0,"language":"en"}""");

        assertThat(setup.match(Set.of())).hasToString("MatchSetup[Bot[strong], Bot[random], Person]");
        assertThat(setup.hints()).isFalse();
        assertThat(TableSetup.fromJson(setup.toJson())).isEqualTo(setup);
    }

    @Test
    void noTwoSeatsHaveOneName() {
        ApiClient api = start();
        String token = api.create(
                        "{'game':'skull','seats':[{'name':'Ann'},{'name':'ann (3)'},{'name':'ＡＮＮ'},{},{'name':'Player 4'}]}")
                .spectator();

        assertThat(api.join(token).next("hello").get("seats").findValuesAsText("name"))
                .containsExactly("Ann", "ann (3)", "ＡＮＮ (3) (3)", "Player 4", "Player 4 (5)");
    }

    @Test
    void aRightToLeftNameIsComparedAndSentWithoutTheNarratorsIsolates() {
        ApiClient api = start();
        String token = api.create("{'game':'skull','seats':[{'name':'דנה'},{'name':'דנה'},{}]}")
                .spectator();

        assertThat(api.join(token).next("hello").get("seats").findValuesAsText("name"))
                .containsExactly("דנה", "דנה (2)", "Player 3");
    }

    @Test
    void aTimerKeepsItsDeadlineThroughARestartAndFiresWithNobodyConnected() {
        ApiClient.Links links = start().create("{'game':'skull','seats':[{},{},{}],'turnSeconds':60}");
        clock.advance(Duration.ofMinutes(5).plusSeconds(15));

        try (SocketClient ann = start().join(links.seat(0))) {
            assertThat(ann.next("hello").at("/timers/0/millisLeft").asLong()).isEqualTo(45_000);
        }
        start();
        clock.advance(Duration.ofSeconds(47));

        await().atMost(TIMEOUT).until(() -> Journal.of(db(), links).lines().size() == 4);
        assertThat(Journal.of(db(), links).table(Skull.type()).updatesSince(Viewer.spectator(), 0))
                .allMatch(update -> update.timedOut());
    }

    @Test
    void everySculptureGetsExtraTimeAndRestartsNoOtherClock() {
        ApiClient api = start();
        SocketClient ann = api.join(api.create("{'game':'barbarossa','seats':[{},{},{'bot':true}],'turnSeconds':30}")
                .seat(0));
        ann.next("update");
        clock.advance(Duration.ofMillis(500));

        ann.command("a", 0, "{'type':'sculpt','topic':'cup'}");

        assertThat(ann.next("update").get("timers"))
                .isEqualTo(
                        json(
                                "[{'seat':0,'millisLeft':330000,'millis':330000},{'seat':1,'millisLeft':329500,'millis':330000}]"));
    }

    @Test
    void botsSculptInClayAndFinishAGameThatNobodyWatches() {
        ApiClient.Links links = start("--bot-pause", "0")
                .create("{'game':'barbarossa','seats':[{'bot':true},{'bot':true},{'bot':true,'level':'random'}]}");

        await().atMost(TIMEOUT)
                .until(() -> Journal.of(db(), links).table(Barbarossa.type()).isOver());

        assertThat(Journal.of(db(), links)
                        .table(Barbarossa.type())
                        .view(Viewer.spectator())
                        .sculptures())
                .hasSize(9)
                .allMatch(
                        sculpture -> Clay.toSvg(sculpture.shape().orElseThrow()).isPresent());
    }
}
