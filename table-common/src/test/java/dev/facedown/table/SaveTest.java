package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.Forgery;
import dev.facedown.table.json.Json;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class SaveTest {
    private final String save = DiceGame.rolling(DiceGame.table(9)).save();
    private final List<String> lines = new ArrayList<>(save.lines().toList());

    private static void assertRefused(Save save, int line, String code, String cause) {
        SaveException refusal = catchThrowableOfType(SaveException.class, () -> DiceGame.GAME.restore(save));
        assertThat(refusal).hasMessageStartingWith("line " + line + ": ").hasMessageContaining(cause);
        assertThat(refusal.getMessage()).doesNotContain("secret of");
        assertThat(refusal.line()).isEqualTo(line);
        assertThat(refusal.code()).isEqualTo(code);
    }

    private static void assertRefused(String save, int line, String code, String cause) {
        assertRefused(Save.of(save), line, code, cause);
    }

    private void assertForgeryRefused(int line, String from, String to, String cause) {
        List<String> forged = new ArrayList<>(lines);
        forged.set(line - 1, lines.get(line - 1).replaceFirst(from, to));
        assertRefused(Forgery.withFreshChecksums(forged), line, SaveException.DAMAGED, cause);
    }

    @Test
    void aChecksumIsOverTheSortedLineAndTheChecksumBefore() throws Exception {
        String previous = "";
        for (String content : List.of(
                "\"draws\":1,\"events\":[{\"starter\":0,\"type\":\"began\"}],\"format\":3,\"game\":\"dice\",\"players\":3,"
                        + "\"rules\":{\"rolls\":9},\"version\":0}",
                "\"command\":{\"type\":\"hide\",\"word\":\"secret of seat 0\"},\"draws\":0,\"events\":[{\"seat\":0,"
                        + "\"type\":\"hid\",\"word\":\"secret of seat 0\"}],\"seat\":0,\"version\":1}")) {
            byte[] hashed = (previous + "{" + content).getBytes(StandardCharsets.UTF_8);
            previous = HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(hashed), 0, 8);
            assertThat(lines.remove(0)).isEqualTo("{\"checksum\":\"" + previous + "\"," + content);
        }
    }

    @Test
    void aTornLastLineIsRefusedAsSuchWhereverItBreaksAndTheVersionBeforeOpens() {
        for (int end = save.length() - lines.get(3).length(); end < save.length() - 1; end++) {
            String torn = save.substring(0, end);
            assertRefused(torn + "\n\n", 4, SaveException.TORN, "the last line is torn");
            assertThat(DiceGame.GAME
                            .restore(Save.of(torn).withVersion(2))
                            .open()
                            .version())
                    .isEqualTo(2);
        }
    }

    @Test
    void aLineThatBreaksOffEarlierIsDamageAndSoIsGarbageAtTheEnd() {
        assertRefused(save + "oops", 5, SaveException.DAMAGED, "not a journal line");
        assertRefused(save + "{}", 5, SaveException.DAMAGED, "no version");
        lines.set(1, lines.get(1).substring(0, 30));
        assertRefused(String.join("\n", lines), 2, SaveException.DAMAGED, "the text ends before the JSON does");
    }

    @Test
    void linesAreCountedAsAnEditorWould() {
        assertRefused(
                "\uFEFF\r\n" + save.replace("\n", "\r\n \r\n").replace("seat 1", "seat 7"),
                6,
                SaveException.DAMAGED,
                "checksum");
        assertRefused(" \n", 1, SaveException.DAMAGED, "empty");
    }

    @Test
    void aMissingRepeatedOrSplicedLineIsRefused() {
        assertRefused(String.join("\n", lines.subList(1, 4)), 1, SaveException.GAP, "expected version 0 but found 1");
        String other =
                DiceGame.rolling(DiceGame.table(8)).save().lines().toList().get(3);
        assertRefused(save + other, 5, SaveException.GAP, "expected version 4 but found 3");
        assertThat(DiceGame.restore(save + lines.get(3) + "\n" + lines.get(1)).save())
                .as("the same lines again")
                .isEqualTo(save);
        lines.set(2, DiceGame.rolling(DiceGame.table(8)).save().lines().toList().get(2));
        assertRefused(String.join("\n", lines), 3, SaveException.DAMAGED, "comes from another game");
    }

    @Test
    void anEditedCopyOfALineIsNoRepeatThoughItHasTheSameChecksum() {
        assertRefused(save + lines.get(3).replace("secret of", "word of"), 5, SaveException.GAP, "found 3");
        assertRefused(
                save + lines.get(3).replace("\"version\":3", "\"version\":4"), 5, SaveException.DAMAGED, "checksum");
        assertThat(DiceGame.restore(save + " " + lines.get(3)).save()).isEqualTo(save);
    }

    @Test
    void aSaveThatEndsBeforeTheVersionAskedForIsRefused() {
        assertRefused(Save.of(save).withVersion(4), 5, SaveException.GAP, "ends at version 3, before 4");
    }

    @Test
    void aSaveOfAnotherGameOrANewerFormatIsRefused() {
        assertRefused(
                new DiceGame("craps").table(2, Json.parse("{}")).open().save(),
                1,
                SaveException.OTHER_GAME,
                "than dice");
        assertRefused("{\"format\":4,\"anything\":\"else\"}", 1, SaveException.NEWER_FORMAT, "has format 4");
        assertRefused("{\"format\":4,\"game\":\"craps\"}", 1, SaveException.OTHER_GAME, "than dice");
    }

    @Test
    void theLimitIsOnBytesAndCanBeMoved() {
        assertRefused(
                Save.of(save).withMaxBytes(save.length() - 1),
                1,
                SaveException.TOO_LARGE,
                (save.length() - 1) + " bytes");
        assertThat(DiceGame.GAME
                        .state(Save.of(save).withMaxBytes(save.length()).withVersion(0))
                        .awaiting())
                .hasSize(3);
        assertThat(Save.of(save).withVersion(1).maxBytes()).isEqualTo(64L * 1024 * 1024);
        assertThatIllegalArgumentException().isThrownBy(() -> Save.of(save).withMaxBytes(0));
        assertThatIllegalArgumentException().isThrownBy(() -> Save.of(save).withVersion(-1));
        assertThat(List.of(Save.of(save), Save.of(save).withVersion(2))).hasToString("[Save[whole], Save[version 2]]");
    }

    @Test
    void aLineMayBe1MiBLongAndEndInAnyLineBreak() {
        String padding = " ".repeat((1 << 20) - lines.get(3).length());
        assertThat(DiceGame.restore(String.join("\r", lines) + padding + "\r" + " ".repeat(1 << 20))
                        .save())
                .isEqualTo(save);
        assertRefused(String.join("\r", lines) + padding + "  \n", 4, SaveException.DAMAGED, "limit of 1048576 bytes");
        assertRefused(save + " ".repeat(2 << 20) + "x", 5, SaveException.DAMAGED, "limit of 1048576 bytes");
    }

    @Test
    void nullForAnOptionalFieldChangesNothing() {
        assertThat(DiceGame.restore(save.replace("\"command\"", "\"id\":null,\"command\""))
                        .save())
                .isEqualTo(save);
    }

    @Test
    void aLineIsKeptAsItWasWrittenEvenIfThisReleaseWouldWriteItOtherwise() {
        lines.set(1, lines.get(1).replace("\"draws\"", "\"timedOut\":false,\"draws\""));
        List<String> written = Forgery.withFreshChecksums(lines).lines().toList();
        assertThat(DiceGame.restore(String.join("\n", written)).save().lines()).isEqualTo(written);
        Table<Dice.Command, Dice.Event, Dice.View> behind = DiceGame.restore(written.get(0));
        behind.catchUp(written);
        assertThat(behind.save().lines()).isEqualTo(written);
    }

    @Test
    void aSeededTableTakesTheSeedsDrawsInOrderThroughARestore() {
        RandomSource expected = RandomSource.seeded(7);
        expected.nextInt(3);
        var table = DiceGame.rolling(DiceGame.table(9).random(RandomSource.seeded(7)));
        for (int roll = 0; roll < 8; roll++) {
            Seat seat = table.awaiting().get(0);
            assertThat(table.submit(seat, new Dice.Roll()).orThrow().events())
                    .containsExactly(new Dice.Rolled(seat, 1 + expected.nextInt(6)));
            table = DiceGame.GAME
                    .restore(Save.of(table.save()))
                    .random(RandomSource.seeded(7))
                    .open();
        }
    }

    @Test
    void aBatchMayRepeatItsOwnNewLines() {
        Table<Dice.Command, Dice.Event, Dice.View> behind = DiceGame.restore(lines.get(0) + "\n" + lines.get(1));
        behind.catchUp(List.of(lines.get(2), lines.get(3), lines.get(2), lines.get(3)));
        assertThat(behind.save()).isEqualTo(save);
    }

    @Test
    void aGoodChecksumDoesNotVouchForWhatCannotHaveHappened() {
        assertForgeryRefused(1, "\"format\":3", "\"format\":0", "no known format");
        assertForgeryRefused(1, "\"players\":3", "\"players\":1", "2 to 9 players");
        assertForgeryRefused(2, "\"draws\":0", "\"draws\":-1", "$.draws: the number must not be negative");
        assertForgeryRefused(2, "\"seat\":0,\"version\"", "\"seat\":3,\"version\"", "no such seat");
        assertForgeryRefused(2, "\"seat\":0,\"version\"", "\"version\"", "a seat goes with");
        assertForgeryRefused(2, "\"draws\"", "\"timedOut\":true,\"draws\"", "a seat goes with");
        assertForgeryRefused(2, "\"command\":\\{.*?}", "\"timedOut\":true,\"id\":\"a\"", "an id goes with a command");
        assertForgeryRefused(2, "\"draws\"", "\"erased\":true,\"draws\"", "an erasure has no seat");
        assertForgeryRefused(2, "\"seat\":0,\"type\"", "\"seat\":9,\"type\"", "cannot have happened");
        String everyoneLeaves =
                "{\"type\":\"left\",\"seat\":0},{\"type\":\"left\",\"seat\":1},{\"type\":\"left\",\"seat\":2}";
        assertForgeryRefused(2, "\\[.*]", "[" + everyoneLeaves + "]", "waiting for nobody");
    }

    @Test
    void nothingFollowsTheEnd() {
        Table<Dice.Command, Dice.Event, Dice.View> table = DiceGame.table(9).open();
        table.abort();
        List<String> forged = new ArrayList<>(table.save().lines().toList());
        forged.add(lines.get(2));
        assertRefused(Forgery.withFreshChecksums(forged), 3, SaveException.DAMAGED, "already over");
    }

    @Test
    void nulsWhereACrashLostTheLastWriteAreATornLine() {
        int lastLine = save.length() - lines.get(3).length() - 1;
        for (int end = lastLine; end < save.length(); end++) {
            assertRefused(save.substring(0, end) + "\0".repeat(save.length() - end), 4, SaveException.TORN, "NUL");
        }
        assertRefused(save + "\0".repeat(3 << 20), 5, SaveException.TORN, "NUL");
        assertRefused(
                save.substring(0, lastLine) + "\0".repeat(9) + save.substring(lastLine + 9),
                4,
                SaveException.TORN,
                "NUL");
        assertRefused("\0".repeat(9) + save.substring(9), 1, SaveException.DAMAGED, "not a journal line");
    }

    @Test
    void aSaveInAnotherLayoutIsToldThatItNeedsOneObjectALine() {
        String pretty = save.replace("{\"", "{\n  \"").replace(",\"", ",\n  \"");
        for (String text :
                List.of(pretty, lines.toString(), "[\n" + String.join(",\n", lines) + "\n]", String.join("", lines))) {
            assertRefused(text, 1, SaveException.DAMAGED, "a save needs one whole JSON object a line");
        }
    }

    @Test
    void aSaveNamesItsGameWhateverItsFormat() {
        assertThat(Save.of("\uFEFF\r\n" + save).game()).isEqualTo("dice");
        assertThat(Save.of("{\"format\":99,\"game\":\"chess\"}\nrubbish").game())
                .isEqualTo("chess");
        for (String text : List.of("", "rubbish", lines.get(1))) {
            assertThat(catchThrowableOfType(SaveException.class, Save.of(text)::game)
                            .code())
                    .isEqualTo(SaveException.DAMAGED);
        }
    }

    @Test
    void raisingTheSavesLimitRaisesALinesForCatchingUpToo() {
        var table = DiceGame.table(9).open();
        table.submit(Seat.of(0), new Dice.Hide("x".repeat(1_100_000))).orThrow();
        Save whole = Save.of(table.save());
        assertRefused(whole, 2, SaveException.DAMAGED, "Save.withMaxBytes");

        Save raised = whole.withMaxBytes(256L << 20);
        var behind = DiceGame.GAME.restore(raised.withVersion(0)).open();
        behind.catchUp(whole.text().lines().toList());
        assertThat(behind.view(Seat.of(0)))
                .isEqualTo(DiceGame.GAME.state(raised).view(Seat.of(0)))
                .isEqualTo(table.view(Seat.of(0)));
    }
}
