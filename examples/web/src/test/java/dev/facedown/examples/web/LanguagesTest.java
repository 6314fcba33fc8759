package dev.facedown.examples.web;

import static dev.facedown.examples.web.ApiClient.parse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.facedown.barbarossa.bot.TopicList;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class LanguagesTest extends ServerFixture {
    private static final String TOO_QUICK = "{'game':'skull','seats':[{},{},{}],'turnSeconds':4";

    @Test
    void anHttpErrorIsInTheLanguageOfTheBodyOrTheQuery() {
        ApiClient api = start();

        assertRefused(api.post(TOO_QUICK + "}"), 400, "$.turnSeconds: must be a whole number from 5 to 604800");
        assertRefused(
                api.post(TOO_QUICK + ",'language':'de'}"),
                400,
                "$.turnSeconds: muss eine ganze Zahl von 5 bis 604800 sein");
        assertRefused(api.post(TOO_QUICK + ",'language':'ja'}"), 400, "$.turnSeconds: 5から604800までの整数を指定してください。");
        assertRefused(api.get("/api/nowhere?language=de"), 404, "Diese Route oder Datei gibt es nicht.");
        assertRefused(api.get("/api/nowhere?language=ja"), 404, "そのようなルートやファイルはありません。");
    }

    @Test
    void aLanguageThatCannotBeUsedHidesNoOtherError() {
        ApiClient api = start();

        for (String language : List.of("'xx'", "7", "null")) {
            assertRefused(
                    api.post(TOO_QUICK + ",'language':" + language + "}"),
                    400,
                    "$.turnSeconds: must be a whole number from 5 to 604800");
        }
        for (String language : List.of("xx", "", "%ff")) {
            assertRefused(api.get("/api/nowhere?language=" + language), 404, "there is no such route or file");
        }
        assertRefused(
                api.post("text/plain; charset=nonsense", BodyPublishers.ofString("{}")),
                400,
                "the Content-Type must be application/json");
    }

    @Test
    void aClientsBracesAndApostrophesStayText() {
        HttpResponse<String> refusal =
                start().post("{'game':'skull','seats':[{},{},{}],'language':'de','rules':{'it\\u0027s {0} {':1}}");

        assertThat(parse(refusal.body()).get("message").asText())
                .contains("it's {0} {", ": wird vom Spiel nicht angenommen (");
    }

    @Test
    void aRefusedJoinIsInTheLanguageThatItNames() {
        ApiClient api = start();

        assertError(api.joinWith("lost", "'language':'de'"), "notFound", "Dieser Link gehört zu keinem Tisch.");
        assertError(api.joinWith("lost", "'language':'ja'"), "notFound", "このリンクのテーブルはありません。");
        assertError(
                api.joinWith("lost", "'language':'de','patches':1"),
                "badRequest",
                "$.patches: muss true oder false sein");
    }

    @Test
    void aSocketKeepsTheLanguageOfItsJoinWhateverTheTables() {
        ApiClient api = start();
        String token = api.create("{'game':'skull','seats':[{},{},{}],'language':'ja'}")
                .spectator();
        SocketClient german = api.joinWith(token, "'language':'de'");
        SocketClient japanese = api.joinWith(token, "'language':'ja'");

        assertError(german.command("a", 0, FLOWER), "spectator", "Wer zuschaut, kann nicht mitspielen.");
        assertError(japanese.command("a", 0, FLOWER), "spectator", "観戦者はプレイできません。");
        assertError(api.join(token).command("a", 0, FLOWER), "spectator", "a spectator cannot play");
        assertError(german.send("[]"), "badRequest", "$: muss ein Objekt sein");

        JsonNode closed = japanese.sendBinary().next("closed");
        assertThat(closed.get("status").asInt()).isEqualTo(1003);
        assertThat(closed.get("reason").asText()).isEqualTo("メッセージはJSONのテキストで送ってください。");
    }

    @Test
    void helloLabelsBarbarossasAnswersInTheLanguageOfJoin() {
        ApiClient api = start();
        String token = api.create("{'game':'barbarossa','seats':[{},{},{}]}").seat(0);

        JsonNode english = api.join(token).next("hello").get("labels");
        JsonNode german = api.joinWith(token, "'language':'de'").next("hello").get("labels");

        assertThat(english).hasSize(7);
        assertThat(english.get("barbarossa.answer.dontKnow").asText()).isEqualTo("I don't know");
        assertThat(german.get("barbarossa.answer.probablyNo").asText()).isEqualTo("eher nein");
    }

    @Test
    void aGermanTableIsToldInGermanWithEnglishTopicsAndQuestions() {
        ApiClient api = start("--bot-pause", "0");
        List<String> topics = TopicList.standard().topics().stream()
                .map(topic -> topic.name(Locale.ENGLISH))
                .toList();
        List<String> questions = TopicList.standard().questions(Locale.ENGLISH);
        String bots = "[{'bot':true},{'bot':true},{'bot':true}]";
        SocketClient spectator = api.joinWith(
                api.create("{'game':'barbarossa','language':'de','seats':" + bots + "}")
                        .spectator(),
                "'language':'de'");

        JsonNode hello = spectator.next("hello");
        assertThat(hello.get("language").asText()).isEqualTo("de");
        assertThat(hello.at("/seats/0/name").asText()).isEqualTo("Spieler 1");
        JsonNode last = spectator.next("update");
        while (!last.at("/update/view").has("outcome")) {
            last = spectator.next("update");
        }
        assertThat(last.get("sentences").toString()).contains(" von Spieler 1 war „");
        JsonNode sculptures = last.at("/update/view/sculptures");
        assertThat(sculptures.findValuesAsText("topic")).hasSize(9).isSubsetOf(topics);
        assertThat(sculptures.findValuesAsText("text")).isNotEmpty().isSubsetOf(questions);

        assertThat(parse(api.get("/api/games/barbarossa/topics?language=de").body())
                        .findValuesAsText("topic"))
                .hasSize(6)
                .isSubsetOf(topics);
        assertThat(parse(api.get("/api/games/barbarossa/questions?language=de").body())
                        .get("questions"))
                .map(JsonNode::asText)
                .isEqualTo(questions);
    }

    @Test
    void theLanguageOfTheWordsOutlivesARestart() {
        String token = start().create("{'game':'barbarossa','seats':[{},{},{}],'rules':{'language':'zh-TW'}}")
                .seat(0);

        SocketClient maker = start().join(token);

        JsonNode hello = maker.next("hello");
        assertThat(hello.at("/rules/language").asText()).isEqualTo("zh-TW");
        assertThat(hello.get("language").asText()).isEqualTo("en");
        JsonNode result =
                maker.command("a", 0, "{'type':'sculpt','topic':'茶壺'}").next("result");
        assertThat(result.at("/result/type").asText()).isEqualTo("accepted");
    }

    private static void assertRefused(HttpResponse<String> response, int status, String message) {
        assertThat(parse(response.body()).path("message").asText()).isEqualTo(message);
        assertThat(response.statusCode()).isEqualTo(status);
    }

    private static void assertError(SocketClient client, String code, String message) {
        JsonNode error = client.next("error");
        assertThat(error.path("message").asText()).isEqualTo(message);
        assertThat(error.path("code").asText()).isEqualTo(code);
    }
}
