package dev.facedown.barbarossa.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Locale.ENGLISH;
import static java.util.Locale.JAPANESE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.facedown.barbarossa.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists as people save them. */
class TopicFilesTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "full-width.txt",
                "header-row.txt",
                "quoted-lines.csv",
                "spreadsheet.csv",
                "spreadsheet.tsv",
                "trait-spelling.txt"
            })
    void eachFileGivesItsTwoTopics(String file) throws IOException {
        assertThat(names(TopicList.parse(resource("/topic-files/" + file)), ENGLISH))
                .containsExactly("cat", "apple");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cat,猫,ねこ\napple,りんご",
                "cat, 猫, ねこ\r\napple, りんご\r\n",
                "cat;猫;ねこ;;\r;;;;\rapple;りんご;;;",
                "sep=;\ncat;猫;ねこ\napple;りんご",
                "\"cat\",\"猫\",\"ねこ\"\n\"apple\",\"りんご\",\"\"",
                "\"cat\"|\"猫\"|\"ねこ\"\n\"apple\"|\"りんご\"",
                "cat｜猫|ねこ\n＃ 果物\n\uFEFFapple\u00a0｜　りんご",
                "cat | 猫 | ねこ,,\napple | りんご,,",
                "cat | 猫 | ねこ\napple,りんご,,,",
                "# a 12\" title, with a comma,,\ncat,猫,ねこ\n\"# another, quoted\",,\napple,りんご,",
                "English name\tJapanese name\tReading\tShape\tTraits\ncat\t猫\tねこ\t\t\napple\tりんご\t\t\t",
                "英語,日本語,よみ\ncat,猫,ねこ\napple,りんご,",
                "No.,Japanese,English,Kana,Notes\n1,猫,cat,ねこ,\"two\nlines, and a \"\"quote\"\"\"\n2,りんご,apple,,#1",
                "My list,,\nExported on 1 May,,\n,,\nEnglish,Japanese,Reading\ncat,猫,ねこ\napple,りんご,",
                "Category,English,Difficulty,Japanese,Reading,Hint 1\npet,cat,1,猫,ねこ,purrs\nfood,apple,2,りんご",
                "Reading;English;Japanese\nねこ;cat;猫\n;apple;りんご",
                "#,English,Japanese,Reading\n#TODO!\n1,cat,猫,ねこ\n2,apple,りんご,",
                "# English | Japanese\n#\tEnglish | Japanese\ncat | 猫 | ねこ\napple | りんご",
                ",name_en,name (ja),reading (ja)\n,cat,猫,ねこ\n,apple,りんご",
                "| EN | JA | reading |\n| cat | 猫 | ねこ |\n| apple | りんご | |"
            })
    void theSameTwoTopicsComeOutHoweverTheyWereSaved(String text) {
        TopicList list = TopicList.parse(text);
        assertThat(names(list, ENGLISH)).containsExactly("cat", "apple");
        assertThat(names(list, JAPANESE)).containsExactly("猫", "りんご");
        assertThat(list.topics()).extracting(topic -> topic.reading(JAPANESE)).containsExactly("ねこ", "りんご");
    }

    @ParameterizedTest
    @MethodSource
    @Tag("slow")
    void theStandardListSurvivesASpreadsheet(char delimiter, QuoteStrategy quotes, boolean cutAtBars)
            throws IOException {
        StringWriter saved = new StringWriter().append("\uFEFF");
        try (CsvWriter sheet = CsvWriter.builder()
                .fieldSeparator(delimiter)
                .quoteStrategy(quotes)
                .build(saved)) {
            for (String line : resource("/dev/facedown/barbarossa/internal/bot/topics.txt")
                    .lines()
                    .toList()) {
                List<String> row =
                        new ArrayList<>(cutAtBars ? Arrays.asList(line.split(" *\\| *", -1)) : List.of(line));
                row.addAll(Collections.nCopies(cutAtBars ? 6 - row.size() : 0, ""));
                sheet.writeRecord(row);
            }
        }
        assertThat(contents(TopicList.parse(saved.toString()))).isEqualTo(Standard.CONTENTS);
    }

    /** Asking every topic every question takes a second, so the answers to compare with are worked out once. */
    private static final class Standard {
        static final List<Object> CONTENTS = contents(TopicList.standard());
    }

    static Stream<Arguments> theStandardListSurvivesASpreadsheet() {
        return Stream.of(',', ';', '\t')
                .flatMap(delimiter -> Stream.of(
                        arguments(delimiter, QuoteStrategies.REQUIRED, true),
                        arguments(delimiter, QuoteStrategies.ALWAYS, true),
                        arguments(delimiter, QuoteStrategies.REQUIRED, false)));
    }

    @Test
    void traitsAreReadAsPeopleTypeThem() {
        TopicList list = TopicList.parse("""
                Trait: alive | Is it alive? ／ Is it living?
                TRAITS ：hand ｜ Can you hold it? ｜ 白／黒ですか？
                Shape: ball | a ball
                cat／kitten ｜ ｜ ｜ ｂａｌｌ ｜ Alive, hand？
                """);
        Topic cat = list.topics().get(0);
        assertThat(list.questions(JAPANESE)).containsExactly("Is it alive?", "白／黒ですか？");
        assertThat(cat.answer("Is it living?")).isEqualTo(Reply.YES);
        assertThat(cat.answer("Can you hold it?")).isEqualTo(Reply.MAYBE);
        assertThat(cat.sculpt(ENGLISH, "").synonyms()).containsExactly("kitten");
        assertThat(cat.clue(ENGLISH)).isEqualTo("a ball");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Washington, D.C.",
                "1,000 yen note",
                "AC／DC",
                "12\" record",
                "\"Titanic\" model",
                "Danish",
                "polish | ポリッシュ",
                "hi-fi",
                "ID | ID | あいでぃー",
                "name tag",
                "name | 名前 | なまえ",
                "English | 英語 | えいご",
                "shape",
                "shape sorter",
                "salt, pepper\t|\t塩こしょう\t|\tしおこしょう"
            })
    void aNameThatOnlyLooksLikeASpreadsheetsStaysAName(String line) {
        String name = line.split("\\|", -1)[0].strip();
        assertThat(names(TopicList.parse(line), ENGLISH)).containsExactly(name);
        assertThat(names(TopicList.parse(line + "\ncat\napple | りんご"), ENGLISH)).containsExactly(name, "cat", "apple");
    }

    @Test
    void aClueKeepsItsOwnQuotesAndDrawings() {
        TopicList list = TopicList.parse("shape: a | \"a pole\" | 棒｜と／\nflag | | | a");
        assertThat(list.topics().get(0).clue(ENGLISH)).isEqualTo("\"a pole\"");
        assertThat(list.topics().get(0).clue(JAPANESE)).isEqualTo("棒｜と／");
    }

    @ParameterizedTest
    @MethodSource
    void whatCannotBeReadWithCertaintyIsRefusedWithItsLine(String text, int line, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TopicList.parse(text))
                .withMessageStartingWith("topic list, line " + line + ": ")
                .withMessageContaining(cause);
    }

    static Stream<Arguments> whatCannotBeReadWithCertaintyIsRefusedWithItsLine() {
        return Stream.of(
                arguments("cat,Katze\napple,Apfel", 1, "start with a header row"),
                arguments("cat; Katze\napple; Apfel\nanvil", 1, "start with a header row"),
                arguments("cat,ねこ,\nWashington, D.C.", 2, "put quotes around a name that has a comma"),
                arguments("dog,犬,いぬ\nEnglish,Japanese,Reading\ncat,猫,ねこ", 2, "must come before the topics"),
                arguments("en|de\ncat|Katze\nen|de\napple|Apfel", 3, "the header row of line 1 comes again"),
                arguments("en,jp\ncat,ねこ", 1, "the heading of column 2 is unknown"),
                arguments("English|German|Price\ncat|Katze|3", 1, "the heading of column 3 is unknown"),
                arguments("Topic,English\ncat,cat", 1, "\"Topic\" and \"English\" mean the same"),
                arguments("Reading,English\nねこ,cat", 1, "must follow the names that it reads"),
                arguments("English,,German\ncat,chat,Katze", 2, "column 2 has no heading on line 1"),
                arguments(
                        "English,German\ncat,Katze,chat",
                        2,
                        "there are 3 columns, but the layout is: \"English | German\""),
                arguments("English,Japanese\ncat,猫", 2, "needs a column headed \"reading\""),
                arguments("English,German\ntrait: a,A?,B?,C?\ncat", 2, "trait: key | en | de"),
                arguments("English,Notes\ncat,\"a\nb\"\n\"apple,", 4, "a quote is opened and never closed"),
                arguments("\"cat\nkitten\",ねこ,\napple,りんご,", 1, "runs over two lines"),
                arguments("English,German\ncat,#N/A", 2, "a spreadsheet's error"),
                arguments("apple,りんご\n#REF!,ねこ", 2, "a spreadsheet's error"),
                arguments("apple,りんご,\ncat,猫|ねこ,", 2, "has a bar"),
                arguments("apple,りんご\n\"cat | 猫\",ねこ", 2, "bars in the first cell"),
                arguments("ねこ,猫,cat\nりんご,,", 1, "is in the English column"),
                arguments("trait: alive | Is it alive?\nanvil | | | | -alive", 2, "the trait \"-alive\" is unknown"),
                arguments("trait: us | Is it us?\ntrait: US | Is it American?\nflag | | | | Us", 3, "is unknown"),
                arguments("en;es\ncat;#¡VALOR!", 2, "a spreadsheet's error"),
                arguments("en;pl\n#NAZWA?;kot\ndog;pies", 2, "a spreadsheet's error"),
                arguments("en,id,no\ncat,kucing,katt", 1, "the heading \"id\" may be a language"),
                arguments("id,en\n,trait: alive\n1,cat", 2, "must be in the first column"),
                arguments("c\0a\0t\0", 1, "save the list as UTF-8"),
                arguments("cat，ねこ", 1, "looks like two columns"),
                arguments("cat\ntrait alive | Is it alive?", 2, "the line does not start \"trait:\""),
                arguments("K\uFFFDse", 1, "save the list as UTF-8"));
    }

    private static List<String> names(TopicList list, Locale language) {
        return list.topics().stream().map(topic -> topic.name(language)).toList();
    }

    private static List<Object> contents(TopicList list) {
        List<Object> contents = new ArrayList<>();
        for (Locale language : list.languages()) {
            List<String> questions = list.questions(language);
            contents.add(questions);
            for (Topic topic : list.topics()) {
                contents.add(topic.sculpt(language, topic.clue(language)));
                contents.add(questions.stream().map(topic::answer).toList());
            }
        }
        return contents;
    }

    private static String resource(String path) throws IOException {
        try (InputStream in = TopicFilesTest.class.getResourceAsStream(path)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
