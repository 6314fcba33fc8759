package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Resign;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Versions, timers and simultaneous claims at a table, where curses make the order of play uncertain. */
class TimingTest {
    private static final String QUESTION_WAITS = "sculpt; 0 spendGems 6; 0 ask 2 Big?; ";

    private static String send(Sitting game, int seat, BarbarossaCommand command, long seen) {
        return code(game.table.submit(Request.of(Seat.of(seat), command).withVersion(seen)));
    }

    private static String code(Result<BarbarossaEvent> result) {
        return result instanceof Result.Rejected<BarbarossaEvent> rejected
                ? rejected.reason().code()
                : "accepted";
    }

    private static List<String> claim(Sitting game, int... seats) {
        List<Request<BarbarossaCommand>> claims = Arrays.stream(seats)
                .mapToObj(seat -> Request.<BarbarossaCommand>of(Seat.of(seat), new Curse()))
                .toList();
        return game.table.submitTogether(claims).stream().map(TimingTest::code).toList();
    }

    @Test
    void everyoneMaySculptAgainstOneVersionButADoubleClickMakesOneSculpture() {
        Sitting game = game("");
        assertThat(IntStream.of(2, 0, 3, 1, 2).mapToObj(seat -> send(game, seat, new Sculpt("ox"), 0)))
                .containsExactly("accepted", "accepted", "accepted", "accepted", "stale");
    }

    @Test
    void aDoubleClickedDoneDoesNotAlsoEndStepTwo() {
        Sitting game = game("sculpt; 0 spendGems 6");
        long seen = game.table.version();
        assertThat(List.of(send(game, 0, new Done(), seen), send(game, 0, new Done(), seen)))
                .containsExactly("accepted", "stale");
    }

    @Test
    void aDecisionBeginsAnewWhenTheTurnResumesAfterACurse() {
        Sitting game = game("sculpt");
        long seen = game.table.version();
        game.play("2 curse; 2 done");

        assertThat(send(game, 0, new Roll(), seen)).isEqualTo("stale");
        assertThat(code(game.table.timeOut(Seat.of(0), seen))).isEqualTo("stale");
        assertThat(send(game, 0, new Roll(), game.table.version())).isEqualTo("accepted");
    }

    @Test
    void anAnswerMeantForTheFrozenQuestionCannotLandOnTheCursers() {
        Sitting game = game(QUESTION_WAITS);
        long seen = game.table.version();
        game.play("2 curse; 2 ask 2 Red?");
        assertThat(send(game, 1, new Answer(Reply.YES), seen)).isEqualTo("stale");
    }

    @Test
    void anAnswerMeantForALeavingCursersQuestionCannotLandOnTheFrozenOneEvenIfItReadsTheSame() {
        Sitting game = game(QUESTION_WAITS + "2 curse; 2 ask 2 Big?");
        long seen = game.table.version();
        game.play("2 resign; = awaiting 1");
        assertThat(send(game, 1, new Answer(Reply.YES), seen)).isEqualTo("stale");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void whatBefallsTheFrozenTurnLeavesTheCursersDecisionFresh(int leaver) {
        Sitting game = game(QUESTION_WAITS + "2 curse");
        long seen = game.table.version();
        game.play(leaver + " resign");
        assertThat(send(game, 2, new Guess(6, "ox"), seen)).isEqualTo("accepted");
    }

    @Test
    void aCurseIsStaleOnlyIfAnotherBeganSince() {
        Sitting game = game("sculpt");
        long seen = game.table.version();
        game.play("0 roll; 1 spendGems 6");
        assertThat(send(game, 2, new Curse(), seen)).isEqualTo("accepted");
        game.play("2 done");
        assertThat(send(game, 3, new Curse(), seen)).isEqualTo("stale");
    }

    @Test
    void aDoubleClickedCurseSpendsOneStone() {
        Sitting game = game("sculpt");
        long seen = game.table.version();
        game.play("2 curse; 2 askLetter 0 1 end");
        assertThat(send(game, 2, new Curse(), seen)).isEqualTo("stale");
        assertThat(send(game, 2, new Curse(), game.table.version())).isEqualTo("accepted");
    }

    @Test
    void aResignationIsNeverStale() {
        assertThat(send(game(QUESTION_WAITS + "2 curse"), 2, new Resign(), 0)).isEqualTo("accepted");
    }

    @ParameterizedTest
    @CsvSource({"0, 3 2 3 3", "1, 3 3 2 3", "2, 3 3 3 2"})
    void aDrawOverAscendingSeatsPicksOneOfSimultaneousClaimsAndTheOthersKeepTheirStones(int draw, String stones) {
        Sitting game = game("sculpt; draw " + draw);
        assertThat(claim(game, 3, 0, 1, 2))
                .containsExactlyInAnyOrder("accepted", "outdrawn", "outdrawn", "curseInOwnTurn");
        game.play("= draws 3; = stones " + stones + "; = awaiting " + (draw + 1));
    }

    @Test
    void aLoneLegalClaimNeedsNoDraw() {
        Sitting game = game("sculpt; 3 resign");
        assertThat(claim(game, 0, 2, 3)).containsExactly("curseInOwnTurn", "accepted", "playerOut");
        game.play("= draws");
    }

    @Test
    void anUpdateSaysWhenSomeoneLearnedWhatWasHidden() {
        Sitting game = game("sculpt");
        Predicate<String> reveals = step -> game.play(step)
                .table
                .updateAt(Viewer.spectator(), game.table.version())
                .revealed();
        assertThat(Stream.of(
                                "0 spendGems 6",
                                "1 curse",
                                "1 askLetter 0 1 end",
                                "1 done",
                                "0 ask 2 a",
                                "1 answer no",
                                "0 guess 2 b",
                                "1 judge false",
                                "1 resign",
                                "2 resign",
                                "3 resign")
                        .filter(reveals))
                .containsExactly("1 askLetter 0 1 end", "1 answer no", "0 guess 2 b", "1 judge false", "3 resign");
    }

    /** Ann never moves, so her time-out at 300 s leaves two. Bob's at 310 s would then give Cho the game. */
    private static Autoplay<BarbarossaCommand, BarbarossaEvent, BarbarossaView> sculptingUntil(
            Table<BarbarossaCommand, BarbarossaEvent, BarbarossaView> table, long chosLastMove) {
        var autoplay = Autoplay.of(table).decisionTime(Duration.ofSeconds(30));
        autoplay.advance(0);
        table.submit(Seat.of(1), new BarbarossaCommand.Sculpt("ox")).orThrow();
        autoplay.advance(10_000);
        table.submit(Seat.of(2), new BarbarossaCommand.Sculpt("axe")).orThrow();
        autoplay.advance(chosLastMove);
        autoplay.advance(300_000);
        return autoplay;
    }

    @Test
    void theLastSculptorWinsAtOnceIfTheyMovedLately() {
        var table = Barbarossa.table(3, BarbarossaRules.standard()).open();
        sculptingUntil(table, 161_000).advance(310_000);
        assertThat(table.outcome().orElseThrow().winners()).containsExactly(Seat.of(2));
    }

    @Test
    void aLastSculptorWhoHasBeenSilentWinsOnlyByMovingAgainInTheirOwnTime() {
        for (boolean movesAgain : List.of(true, false)) {
            var table = Barbarossa.table(3, BarbarossaRules.standard()).open();
            var autoplay = sculptingUntil(table, 20_000);
            assertThat(autoplay.advance(310_000)).hasValue(320_000);
            assertThat(autoplay.advance(319_000)).hasValue(320_000);
            if (movesAgain) {
                table.submit(Seat.of(2), new BarbarossaCommand.Sculpt("owl")).orThrow();
            }
            autoplay.advance(320_000);
            assertThat(table.outcome().orElseThrow().winners()).isEqualTo(movesAgain ? List.of(Seat.of(2)) : List.of());
        }
    }
}
