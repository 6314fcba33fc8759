package dev.facedown.examples.lab.speed;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.skull.SkullEvent;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The benchmarks do the work that their figures claim. Nothing here is timed. */
class WorkloadTest {

    @Test
    void skullGamesAreAsLongAsTheBaselinesAtAbout95Moves() {
        SkullMoves moves = new SkullMoves();
        assertThat(Stream.generate(moves::pure)
                        .limit(95_000)
                        .flatMap(List::stream)
                        .filter(SkullEvent.GameEnded.class::isInstance))
                .hasSizeBetween(970, 1030);
    }

    @Test
    void theTablesListenerGetsEveryMove() {
        SkullMoves moves = new SkullMoves();
        for (int move = 0; move < 500; move++) {
            assertThat(moves.table().orThrow().version()).isEqualTo(moves.lastUpdate.version());
        }
    }

    @Test
    void barbarossaGamesHaveQuestionsLettersGuessesAndAnEnd() {
        BarbarossaMoves moves = new BarbarossaMoves();
        assertThat(Stream.generate(moves::pure)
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
    @ValueSource(strings = {"skull", "barbarossa"})
    void aLongGameIsRestoredWhole(String game) {
        LongGames games = new LongGames();
        games.game = game;
        games.moves = 1000;
        games.play();
        Table<?, ?, ?> restored = games.restore();
        assertThat(restored.version()).isEqualTo(1000);
        assertThat(restored.view(Seat.of(0))).isEqualTo(games.view());
    }

    @ParameterizedTest
    @ValueSource(strings = {"skull", "barbarossa"})
    void aHostedMoveIsStoredWithItsIdAndWrittenForEveryPlayerInGameAfterGame(String game) throws Exception {
        HostedMoves moves = new HostedMoves();
        moves.game = game;
        moves.open();
        ObjectMapper mapper = new ObjectMapper();
        for (int games = 0; games <= RecordedGames.GAMES; ) {
            JsonNode version = mapper.readTree(moves.move()).get("version");
            assertThat(moves.lastLine).contains("\"id\":").endsWith("\"version\":" + version + "}");
            for (int seat = 0; seat < RecordedGames.PLAYERS; seat++) {
                assertThat(moves.lastUpdates[seat])
                        .startsWith("{\"version\":" + version + ",")
                        .contains("\"viewer\":" + seat);
            }
            games += version.asInt() == 1 ? 1 : 0;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"skull", "barbarossa"})
    void jacksonWritesTheSameTextAsTheEngine(String game) throws Exception {
        UpdateWriting writing = new UpdateWriting();
        writing.game = game;
        writing.prepare();
        List<String> ours = Stream.generate(writing::writeUpdate)
                .limit(UpdateWriting.UPDATES)
                .toList();
        assertThat(ours).doesNotHaveDuplicates();
        for (String text : ours) {
            assertThat(writing.jackson()).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyTableWeighedIs50MovesInAndHasIdsIfItIsHosted(boolean hosted) {
        assertThat(MemoryCommand.tables(100, hosted))
                .hasSize(100)
                .allMatch(table -> table.version() == 50 && table.save().contains("\"id\":") == hosted);
    }
}
