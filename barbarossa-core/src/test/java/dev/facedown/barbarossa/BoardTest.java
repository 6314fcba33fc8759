package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.suites.BoardContract;
import dev.facedown.suites.Posts;
import dev.facedown.suites.Subject;
import dev.facedown.table.Message;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Example;

class BoardTest implements BoardContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    /** Seat 0 learns about seat 1's sculpture 2, which the board counts as 3. */
    private static final String NOTES = """
            sculpt; 0 spendGems 6; 0 ask 2 Big?; 1 answer yes; 0 ask 2 Old?; 1 answer dontKnow; 0 ask 2 Red?; 1 answer no
            0 guess 2 cat; 1 judge false
            0 curse; 0 askLetter 2 1 start; 0 curse; 0 askLetter 2 3 end; 0 done;""";

    @Override
    public Subject<BarbarossaCommand, BarbarossaEvent, BarbarossaView> subject() {
        return new BarbarossaSubject();
    }

    private static List<String> board(BarbarossaView view) {
        return Posts.worded(
                Barbarossa.narrator(Locale.ENGLISH), Barbarossa.type().board(view));
    }

    private static String shown(String shape) {
        Sitting game = game("");
        game.table.submit(Seat.of(0), new Sculpt("ox", "", List.of(), shape)).orThrow();
        List<String> lines = board(game.spectator());
        return lines.get(lines.size() - 1).replace("Sculpture 1, by Player 1: ", "");
    }

    @Example
    void aPlayerSeesTheTableTheirOwnTopicsAndWhatTheyHaveLearned() {
        assertThat(board(game(NOTES + "solve 2 6; solve 3 4; solve 2 7; solve 0 7")
                        .view(0)))
                .containsExactly(
                        "Turn: Player 2",
                        "Player 1 (you): 3 points, 6 gems, 0 curse stones, on tile 1",
                        "Player 2: 0 points, 12 gems, 3 curse stones, on tile 1",
                        "Player 3: 8 points, 12 gems, 1 curse stone, on tile 1",
                        "Player 4: 2 points, 12 gems, 2 curse stones, on tile 1",
                        "Tiles: 1 question mark, 2 gem, 3 dragon, 4 dwarf, 5 gem, 6 dragon",
                        "Goal: 26 points. Pegs left: 9. The next ones give the maker: +1, +1, +2",
                        "Sculpture 1, by Player 1 (you): no shape",
                        "• Topic: “t0”",
                        "Sculpture 2, by Player 1 (you): no shape",
                        "• Topic: “t1”",
                        "Sculpture 3, by Player 2: no shape",
                        "• Guessed wrong: “cat”",
                        "• Letters from the start: 1 = “t”",
                        "• Letters from the end: 3 = none",
                        "• Answered “yes”: “Big?”",
                        "• Answered “no”: “Red?”",
                        "Sculpture 4, by Player 2: no shape",
                        "Sculpture 5, by Player 3: no shape",
                        "• 1 peg, by Player 4",
                        "Sculpture 6, by Player 3: no shape",
                        "Sculpture 7, by Player 4: no shape",
                        "• 1 peg, by Player 3");
    }

    @Example
    void theMakerSeesTheGuessesAndOthersOnlyTheQuestions() {
        Sitting game = game(NOTES + "2 curse; 2 guess 2 dog");
        assertThat(Posts.texts(Barbarossa.type().board(game.view(1)))).containsExactly("t2", "cat", "dog", "t3");
        assertThat(Posts.texts(Barbarossa.type().board(game.spectator()))).containsExactly("Big?", "Red?");
        assertThat(board(game.spectator()))
                .startsWith("Turn: Player 2, interrupted by a curse from Player 3")
                .contains("• Open guess from Player 3: secret");
    }

    @Example
    void aQuestionStaysOpenThroughACurse() {
        assertThat(board(game("sculpt; 0 spendGems 6; 0 ask 2 Big?; 2 curse; 2 ask 2 Red?")
                        .view(2)))
                .containsSequence(
                        "• Open question from Player 1: “Big?”", "• Open question from Player 3 (you): “Red?”");
    }

    @Example
    void theEndShowsEveryTopic() {
        Sitting game = game("sculpt; 1 resign; 2 resign; 3 resign");
        assertThat(board(game.spectator()))
                .startsWith("Only one player remained. Player 1 won the game.")
                .contains("Player 2: 0 points, resigned", "• Topic: “t0”", "• Topic: “t7”");
    }

    @Example
    void aShapeIsOneLineAndIsCutBetweenCharacters() {
        String family = "👨‍👩‍👧";
        assertThat(shown(" a\r\n\tlump\u2028too ")).isEqualTo("“a lump too”");
        assertThat(shown("𠮷".repeat(200))).isEqualTo("“" + "𠮷".repeat(200) + "”");
        assertThat(shown("x".repeat(201))).isEqualTo("“" + "x".repeat(200) + "…”");
        assertThat(shown("x".repeat(195) + family + "x")).isEqualTo("“" + "x".repeat(195) + family + "…”");
        assertThat(shown("x".repeat(196) + family)).isEqualTo("“" + "x".repeat(196) + "…”");
        assertThat(shown("x".repeat(199) + "e\u0301")).isEqualTo("“" + "x".repeat(199) + "…”");
        assertThat(shown("clay1 b100,128,20,46,4")).isEqualTo("a clay model, which words cannot show");
    }

    @Example
    void aLongGamesBoardStopsGrowingAndKeepsEachYesFirst() {
        Sitting game = game(4, "{'curseStones':999}", "sculpt; 2 curse; 2 ask 0 Alive?; 0 answer yes; 2 done");
        for (int i = 1; i <= 30; i++) {
            game.play("""
                    2 curse; 2 askLetter 0 N start; 2 curse; 2 guess 0 gN; 0 judge false
                    2 curse; 2 ask 0 qN; 0 answer no; 2 done""".replace("N", "" + i));
        }
        game.play("2 curse; 2 ask 0 q1; 0 answer maybe; 2 ask 0 " + "y".repeat(500) + "; 0 answer maybe");

        assertThat(board(game.view(2)))
                .containsSequence(
                        "Sculpture 1, by Player 1: no shape",
                        "• Guessed wrong: “g30”, “g29”, “g28”, “g27”, “g26” and 25 more",
                        "• Letters from the start: 1 = “t”, 2 = “0”, 3 = none",
                        "• Answered “yes”: “Alive?”",
                        "• Answered “maybe”: “" + "y".repeat(100) + "…”, “q1”",
                        "• Answered “no”: “q30”, “q29”, “q28”, “q27”, “q26”",
                        "• 24 more answers are not shown",
                        "Sculpture 2, by Player 1: no shape");
    }

    @Example
    void onlyTheFirstTenLettersAreListed() {
        Sitting game = game(3, "{'curseStones':99}", "0 sculpt abcdefghijkl; 0 sculpt b; 0 sculpt c");
        game.play("1 sculpt a; 1 sculpt b; 1 sculpt c; 2 sculpt a; 2 sculpt b; 2 sculpt c");
        for (int position = 12; position > 0; position--) {
            game.play("1 curse; 1 askLetter 0 " + position + " start");
        }
        assertThat(board(game.view(1))).anyMatch(line -> line.endsWith("9 = “i”, 10 = “j” and 2 more"));
    }

    @Example
    void ofALongRingTheTilesAheadOfThePawnAreListed() {
        String ring = "{'ring':['question'," + "'gem',".repeat(98) + "'dragon'],'gems':99,'maxGems':99}";
        Sitting game = game(3, ring, "sculpt; 0 spendGems 96; 1 spendGems 1; 2 spendGems 1");
        assertThat(board(game.view(0)))
                .containsSequence(
                        "Tiles: 98 gem, 99 gem, 100 dragon, 1 question mark, 2 gem, 3 gem",
                        "Tiles: 4 gem, 5 gem, 6 gem, 7 gem, 8 gem, 9 gem",
                        "Tiles: 10 gem, 11 gem, 12 gem, 13 gem, 14 gem, 15 gem",
                        "Your next question mark is 4 tiles ahead.");
        assertThat(board(game("sculpt").view(0))).contains("Your next question mark is 6 tiles ahead.");
    }

    @Example
    void erasedTextIsAWordOfOursWithNoBrackets() {
        Save save = Save.of(game(NOTES + "1 resign").table.save());
        Save erased = Barbarossa.erase(save, Seat.of(1));
        var table = Barbarossa.type().restore(erased).open();
        BarbarossaView before = table.updateAt(Seat.of(0), table.version() - 2).view();
        table.abort().orThrow();

        assertThat(board(before)).contains("• Letters from the start: 1 = (erased)");
        assertThat(board(table.view(Seat.of(0)))).contains("• Topic: (erased)");
        for (Seat seat : List.of(Seat.of(0), Seat.of(1))) {
            for (var update : table.updatesSince(seat, -1)) {
                List<Message> board = Barbarossa.type().board(update.view());
                assertThat(Posts.texts(board)).noneMatch(text -> text.contains("["));
            }
        }
    }
}
