package dev.facedown.examples.teavm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the compiled script under Node, and the same program here. */
class NodeTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Path BARBAROSSA = Path.of("../../barbarossa-core/src");
    private static final String RUN = """
            const [script, args] = process.argv.slice(1);
            require(script).main(require(args), failure => { if (failure) throw failure; });""";

    @TempDir
    Path folder;

    @Test
    void seededGamesGiveTheSameEventsAndSentences() throws Exception {
        List<String> lines = sameOnBoth(List.of("games"));

        assertThat(lines.stream().filter(line -> line.startsWith("{\"type\":\"gameEnded\"")))
                .hasSizeGreaterThanOrEqualTo(9);
    }

    @Test
    void wordsHaveTheSameLettersAndMatchAlike() throws Exception {
        List<String> args = new ArrayList<>(List.of("words"));
        for (String file : List.of("text.json", "languages.json")) {
            JsonNode cases =
                    JSON.readTree(BARBAROSSA.resolve("test/resources/" + file).toFile());
            for (String field : List.of("reading", "topic", "guess")) {
                for (JsonNode each : cases.findParents(field)) {
                    args.add(each.has("language") ? "{\"language\":" + each.get("language") + "}" : "{}");
                    args.add(each.get(field).asText());
                }
            }
        }
        for (String tag : List.of(
                "VI",
                "pt-br",
                "zh-hant-tw",
                "es-419",
                "de-CH-1901",
                "tr-u-co-trad",
                "es_MX",
                "",
                "spa-MX",
                "cze",
                "chi-Hant",
                "in",
                "iw",
                "cz")) {
            args.addAll(List.of("{\"language\":\"" + tag + "\"}", "Hòa Işık piña 苹果"));
        }

        assertThat(sameOnBoth(args)).hasSize(args.size() / 2).hasSizeGreaterThan(80);
    }

    @Test
    void topicListsReadTheSame() throws Exception {
        List<String> args = new ArrayList<>(List.of("topics"));
        args.add(
                Files.readString(BARBAROSSA.resolve("main/resources/dev/facedown/barbarossa/internal/bot/topics.txt")));
        try (Stream<Path> files = Files.list(BARBAROSSA.resolve("test/resources/topic-files"))) {
            for (Path file : files.sorted().toList()) {
                args.add(Files.readString(file));
            }
        }
        args.add("sep=;\r\nEnglish;name (zh-Hant);Deutsch\r\ncat／puss;貓;Katze\r\nAC／DC;交流;Strom");
        args.add("trait: 生き物 | Is it alive? | 生きていますか？\ncat | 猫 | ねこ | | 생물\u3000生き物\ntrait: 생물 | Does it eat?");
        args.add("English,Deutsch\ncat,#ÜBERLAUF!");
        args.add(
                "Title\n\nword;hint\n\"#1 hit\";\"a \"\"b\"\"\nc\"\nAC/DC\n\"Face/Off\"\ncat/puss\nkm/h\nrada\nřada\nRada\n😀");
        args.add("kettle, \"Paris, France\", やかん、いかり");
        args.add("?!\n\"open\nbell\u0007\n" + "é".repeat(101) + "\ntrait: a\u3000b | Is it?");

        assertThat(sameOnBoth(args)).contains("zh-Hant []").last().asString().startsWith("refused: ");
    }

    @Test
    void botsUnderstandJudgeAndSculptAlike() throws Exception {
        List<String> args = new ArrayList<>(List.of("bot", "It’s an elefant!", "ELEPHANTS", "ﾄﾗですか", "alive ❌"));
        try (Stream<String> lines =
                Files.lines(Path.of("../lab/src/main/resources/dev/facedown/examples/lab/barbarossa/questions.tsv"))) {
            lines.filter(line -> !line.startsWith("#")).forEach(line -> args.add(line.split("\t", -1)[2]));
        }

        assertThat(sameOnBoth(args))
                .contains(
                        "{\"type\":\"answer\",\"answer\":\"yes\"}",
                        "{\"type\":\"disallow\"}",
                        "{\"type\":\"judge\",\"correct\":true}")
                .last()
                .asString()
                .startsWith("<svg");
    }

    private List<String> sameOnBoth(List<String> args) throws IOException, InterruptedException {
        Path input = Files.writeString(folder.resolve("args.json"), JSON.writeValueAsString(args));
        Path printed = folder.resolve("printed.txt");
        Process node = new ProcessBuilder("node", "-e", RUN, System.getProperty("script"), input.toString())
                .redirectOutput(printed.toFile())
                .start();
        List<String> onJvm = new ArrayList<>();
        Main.run(args, onJvm::add);

        assertThat(new String(node.getErrorStream().readAllBytes(), UTF_8)).isEmpty();
        assertThat(node.waitFor()).isZero();
        assertThat(printed).usingCharset(UTF_8).hasContent(String.join("\n", onJvm));
        return onJvm;
    }
}
