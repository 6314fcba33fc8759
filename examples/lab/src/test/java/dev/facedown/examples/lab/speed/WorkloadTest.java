package dev.facedown.examples.lab.speed;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.Reply;
import dev.facedown.skull.SkullEvent;
import dev.facedown.table.Save;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The benchmarks do the work that their figures claim. Nothing here is timed. */
class WorkloadTest {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    /** Shorter than the games that are timed, to keep the test quick. */
    private static final int MOST_MOVES = 150;

    @TempDir
    static Path recordings;

    @BeforeAll
    static void recordAGameOfEachLength() throws IOException {
        for (Subject<?, ?, ?> subject : Subject.all()) {
            for (Length length : Length.values()) {
                new Recording<>(subject, length, recordings).record(1, MOST_MOVES);
            }
        }
    }

    static Stream<String> rows() {
        return Row.all().stream().map(Row::name);
    }

    @ParameterizedTest
    @MethodSource("rows")
    void everyRowMakesSomething(String name) throws Exception {
        try (Work work = Row.named(name).work(recordings)) {
            assertThat(work.prepare()).isPositive();
            Object made = work.call(0);
            if (name.endsWith("`audit`")) {
                assertThat(made).as("the first wrong draw").isEqualTo(OptionalLong.empty());
            } else {
                assertThat(made)
                        .isNotNull()
                        .isNotIn("", "[]", List.of(), Map.of(), OptionalLong.empty(), new Object[0], Reply.DONT_KNOW);
            }
        }
    }

    @Test
    void noTwoRowsShareAName() {
        assertThat(rows()).doesNotHaveDuplicates();
    }

    @Test
    void aLongGameHasAboutTenTimesTheMovesOfAUsualOne(@TempDir Path folder) throws IOException {
        assertThat(movesOfALongGame(new SkullSubject(), folder)).isGreaterThan(750);
        assertThat(movesOfALongGame(new BarbarossaSubject(), folder)).isEqualTo(2000);
    }

    private static int movesOfALongGame(Subject<?, ?, ?> subject, Path folder) throws IOException {
        Recording<?, ?, ?> recording = new Recording<>(subject, Length.LONG, folder);
        recording.record(1, Length.MOST_MOVES);
        return recording.next().moves.size();
    }

    @Test
    void aLongGameIsTimedOverItsLateMoves() {
        for (Subject<?, ?, ?> subject : Subject.all()) {
            RecordedGame<?, ?, ?> game = new Recording<>(subject, Length.LONG, recordings).next();
            assertThat(game.start).isEqualTo(MOST_MOVES - RecordedGame.LATE_MOVES);
            assertThat(game.updates().get(0).version()).isEqualTo(game.start);
            assertThat(game.changes()).hasSize(RecordedGame.LATE_MOVES);
            assertThat(game.turns()).hasSize(RecordedGame.LATE_MOVES);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Skull, usual: A served move",
                "Skull, long: A served move, through a `Host`",
                "Barbarossa, usual: A served move, through a `Host`"
            })
    void aServedMoveSendsEverySeatAPatchAndSentencesInGameAfterGame(String name) throws Exception {
        try (var moves = (ServedMoves<?, ?, ?>) Row.named(name).work(recordings)) {
            moves.prepare();
            for (int index = 0, count = moves.prepare(); index < count; index++) {
                JsonNode version = MAPPER.readTree(moves.call(index)).get("version");
                assertThat(moves.clients).hasSize(Subject.PLAYERS).allSatisfy(client -> {
                    assertThat(client.text).contains("\"path\":\"/version\",\"value\":" + version + "}");
                    assertThat(client.sentences).isNotEmpty();
                });
            }
        }
    }

    @Test
    void aMoveWithWholeUpdatesIsStoredWithItsIdAndWrittenForEverySeat() throws Exception {
        try (var moves = (ServedMoves<?, ?, ?>)
                Row.named("Skull, usual: " + CommonFeatures.WHOLE_UPDATES).work(recordings)) {
            for (int index = 0, count = moves.prepare(); index < count; index++) {
                JsonNode version = MAPPER.readTree(moves.call(index)).get("version");
                assertThat(moves.lastLine).contains("\"id\":").endsWith("\"version\":" + version + "}");
                assertThat(moves.clients)
                        .hasSize(Subject.PLAYERS)
                        .allSatisfy(client -> assertThat(client.text)
                                .startsWith("{\"version\":" + version + ",")
                                .contains("\"viewer\":" + client.seat.index()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Skull", "Barbarossa"})
    void jacksonWritesTheSameTextsAsTheEngine(String game) throws Exception {
        List<Object> ours = batchOf(game + ", usual: `writeUpdate`");
        assertThat(ours).doesNotHaveDuplicates();
        assertThat(batchOf(game + ", usual: Jackson's `writeValueAsString`"))
                .isNotEmpty()
                .isSubsetOf(ours);
    }

    @Test
    void everyPositionIsAnother() throws Exception {
        assertThat(batchOf("Skull, usual: `SkullPosition`"))
                .extracting(save -> ((Save) save).text())
                .doesNotHaveDuplicates();
    }

    private static List<Object> batchOf(String name) throws Exception {
        List<Object> made = new ArrayList<>();
        try (Work work = Row.named(name).work(recordings)) {
            for (int index = 0, count = work.prepare(); index < count; index++) {
                made.add(work.call(index));
            }
        }
        return made;
    }

    @Test
    void thePlayOutsHaveAsManyMovesAsTheirTimeIsDividedBy() {
        SkullMoves stepped = new SkullMoves();
        SkullMoves playedOut = new SkullMoves();
        int moves = 0;
        for (int games = 0; games < SkullMoves.PLAY_OUTS; moves++) {
            List<SkullEvent> events = stepped.step();
            if (events.get(events.size() - 1) instanceof SkullEvent.GameEnded ended) {
                assertThat(playedOut.playOut()).isEqualTo(ended.outcome());
                games++;
            }
        }
        assertThat(moves).isEqualTo(SkullMoves.PLAY_OUT_MOVES);
    }

    @Test
    void theTablesListenerGetsEveryMove() {
        SkullMoves moves = new SkullMoves();
        for (int move = 0; move < 500; move++) {
            assertThat(moves.atTable().orThrow().version()).isEqualTo(moves.lastUpdate.version());
        }
    }

    @Test
    void barbarossaGamesHaveQuestionsLettersGuessesAndAnEnd() {
        BarbarossaMoves moves = new BarbarossaMoves();
        assertThat(Stream.generate(moves::step)
                        .limit(1000)
                        .flatMap(List::stream)
                        .<Class<?>>map(Object::getClass))
                .contains(
                        BarbarossaEvent.QuestionAnswered.class,
                        BarbarossaEvent.LetterGiven.class,
                        BarbarossaEvent.GuessJudged.class,
                        BarbarossaEvent.GameEnded.class);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyTableWeighedIs50MovesInAndHasIdsIfItIsHosted(boolean hosted) {
        assertThat(MemoryCommand.tables(100, hosted))
                .hasSize(100)
                .allMatch(table -> table.version() == 50 && table.save().contains("\"id\":") == hosted);
    }
}
