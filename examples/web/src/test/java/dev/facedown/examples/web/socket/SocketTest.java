package dev.facedown.examples.web.socket;

import static dev.facedown.examples.web.ApiClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.BotClient;
import dev.facedown.examples.web.Journal;
import dev.facedown.examples.web.PatchedUpdates;
import dev.facedown.examples.web.ServerFixture;
import dev.facedown.examples.web.SocketClient;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullRules;
import dev.facedown.table.GameType;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SocketTest extends ServerFixture {

    @ParameterizedTest
    @ValueSource(strings = {"skull", "barbarossa"})
    void inAWholeGameEachViewerGetsEveryVersionOnceAndOnlyAsTheyMayKnowIt(String name) {
        ApiClient api = start("--bot-pause", "0", "--messages-per-second", "100000");
        GameType<?, ?, ?> game = GameType.named(name);
        ApiClient.Links links = api.create("{'game':'" + name + "','seats':[{},{'bot':true},{}]}");

        List<? extends BotClient<?, ?, ?>> players = Stream.of(Seat.of(0), Seat.of(2), Viewer.spectator())
                .map(viewer -> BotClient.of(game, api, links, viewer))
                .toList();
        players.forEach(BotClient::awaitEnd);

        Journal journal = Journal.of(db(), links);
        assertThat(journal.table(game).outcome().orElseThrow().winners()).isNotEmpty();
        players.forEach(player -> player.assertAgreesWith(journal));
    }

    @Test
    void aClientThatAsksForPatchesGetsOneUpdateAndCanRebuildTheRest() {
        ApiClient api = start();
        ApiClient.Links links = api.create("{'game':'skull','seats':[{},{},{}],'turnSeconds':30}");
        SocketClient plain = api.join(links.seat(0));
        SocketClient patched = api.connect().send("{'type':'join','token':'" + links.seat(0) + "','patches':true}");
        PatchedUpdates updates = new PatchedUpdates();
        assertThat(updates.whole(patched.next("update"))).isEqualTo(plain.next("update"));

        for (int seat = 0; seat < 3; seat++) {
            api.join(links.seat(seat)).command("opening", 0, FLOWER).next("result");
            JsonNode patch = patched.next("patch");
            assertThat(patch.has("update")).isFalse();
            assertThat(updates.whole(patch)).isEqualTo(plain.next("update"));
        }
    }

    @Test
    void helloHasTheTablesFactsAndSentencesAreInTheViewersLanguage() {
        ApiClient api = start();
        ApiClient.Links links =
                api.create("{'game':'skull','seats':[{'name':' <b>{0}%s '},{},{'bot':true}],'turnSeconds':30}");
        SocketClient first = api.join(links.seat(0));
        SocketClient second = api.connect().send("{'type':'join','token':'" + links.seat(1) + "','language':'ja'}");

        JsonNode hello = first.next();
        assertThat(hello.get("seat").asInt()).isZero();
        assertThat(hello.get("seats"))
                .isEqualTo(json("[{'name':'<b>{0}%s','bot':false},{'name':'Player 2','bot':false},"
                        + "{'name':'Player 3','bot':true,'level':'strong'}]"));
        assertThat(hello.get("rules")).isEqualTo(ApiClient.parse(Skull.json().writeRules(SkullRules.standard())));
        assertThat(hello.get("timers").findValuesAsText("seat")).containsExactly("0", "1");

        second.versionsUpTo(0);
        first.command("a", 0, FLOWER);
        assertThat(second.next("update").at("/sentences/0").asText())
                .contains("<b>{0}%s")
                .endsWith("。");
    }

    @Test
    void aRejectionIsExplainedAndChangesNothing() {
        ApiClient api = start();
        ApiClient.Links links = api.create(ApiClient.SKULL);
        SocketClient ann = api.join(links.seat(0));
        ann.command("a", 0, FLOWER).next("result");

        JsonNode doubleClick = ann.command("b", 0, FLOWER).next("result");

        assertThat(doubleClick.get("id").asText()).isEqualTo("b");
        assertThat(doubleClick.at("/result/reason/code").asText()).isEqualTo("stale");
        assertThat(doubleClick.get("explanation").asText()).contains("moved on");
        assertThat(Journal.of(db(), links).lines()).hasSize(2);
    }

    @Test
    void aClientResumesAfterARestartWithNothingMissedOrDoubled() {
        ApiClient api = start();
        ApiClient.Links links = openedGame(api);

        SocketClient ann = start().join(links.seat(0), 1);

        assertThat(ann.versionsUpTo(3)).map(v -> v.get("version").asInt()).containsExactly(2, 3);
        JsonNode again = ann.command("opening", 0, FLOWER).next("result").get("result");
        assertThat(again.get("repeat").asBoolean()).isTrue();
        assertThat(again.get("version").asInt()).isEqualTo(1);
        assertThat(Journal.of(db(), links).lines()).hasSize(4);
    }

    @Test
    void aReloadGetsTheWholeLogButOnlyTheLastView() {
        ApiClient api = start();

        List<JsonNode> versions = api.join(openedGame(api).spectator()).versionsUpTo(3);

        assertThat(versions).map(v -> v.get("version").asInt()).containsExactly(0, 1, 2, 3);
        assertThat(versions).map(v -> v.has("view")).containsExactly(false, false, false, true);
        assertThat(versions.get(1).at("/sentences/0").asText()).contains("Ann");
    }

    @Test
    void anyVersionCanBeLookedAtAsThatViewerSawIt() {
        ApiClient api = start();
        ApiClient.Links links = openedGame(api);
        var table = Journal.of(db(), links).table(Skull.type());

        for (Viewer viewer : List.of(Seat.of(0), Viewer.spectator())) {
            SocketClient client = api.join(viewer instanceof Seat ? links.seat(0) : links.spectator());
            JsonNode past = client.send("{'type':'look','version':1}").next("past");
            assertThat(past.get("update").toString())
                    .isEqualTo(Skull.type().json().writeUpdate(table.updateAt(viewer, 1)));
        }
    }

    @Test
    void aClientThatStopsReadingHoldsNobodyUpAndLaterGetsEveryVersion() {
        ApiClient api = start("--messages-per-second", "1000");
        ApiClient.Links links = api.create("{'game':'barbarossa','seats':[{},{},{},{},{},{}],"
                + "'rules':{'ring':['dragon','question'],'maxQuestions':1000}}");
        SocketClient slow = api.join(links.spectator());
        slow.versionsUpTo(0);
        slow.stall();

        // Twelve large shapes make each update 100 KB, so these moves are far more than the network's buffers hold.
        List<SocketClient> players = links.seats().stream()
                .map(token -> api.joinWith(token, "'patches':true"))
                .toList();
        long version = 0;
        for (int i = 0; i < 12; i++) {
            play(players.get(i / 2), version++, "{'type':'sculpt','topic':'cup','shape':'" + "🎲".repeat(2048) + "'}");
        }
        players.subList(2, 6).forEach(SocketClient::close);
        play(players.get(0), version++, "{'type':'spendGems','count':1}");
        for (int i = 0; i < 250; i++) {
            play(players.get(0), version++, "{'type':'ask','sculpture':2,'text':'Is it round?'}");
            play(players.get(1), version++, "{'type':'answer','answer':'yes'}");
        }
        slow.resume();

        List<JsonNode> versions = slow.versionsUpTo(513);
        assertThat(versions.stream().map(v -> v.get("version").asInt()))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 513).boxed().toList());
        assertThat(versions).anyMatch(v -> !v.has("view")).last().matches(v -> v.has("view"));
    }

    private static void play(SocketClient player, long version, String command) {
        JsonNode result = player.command("move " + version, version, command).next("result");
        assertThat(result.at("/result/type").asText()).as("%s", result).isEqualTo("accepted");
    }

    /** A game of Skull at version 3: everyone has placed a first disc. */
    private static ApiClient.Links openedGame(ApiClient api) {
        ApiClient.Links links = api.create(ApiClient.SKULL);
        for (String token : links.seats()) {
            try (SocketClient client = api.join(token)) {
                client.command("opening", 0, FLOWER).next("result");
            }
        }
        return links;
    }
}
