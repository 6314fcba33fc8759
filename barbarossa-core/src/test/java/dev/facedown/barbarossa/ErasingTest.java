package dev.facedown.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.Disallow;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.suites.Forgery;
import dev.facedown.suites.Golden;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ErasingTest {
    private static final String GONE = "[…]";
    private static final Seat ANN = Seat.of(0);
    private static final Seat BOB = Seat.of(1);
    private static final Sculpt RUDE = new Sculpt("Rudeword", "rudeness", List.of("rudesynonym"), "rude.png");

    /** Bob makes sculpture 2 as given, in version 3. Ann then stands in step 1, at version 9. */
    private static Sitting game(Sculpt bobs, String rules, String steps) {
        Sitting game = Sitting.game(4, rules, "");
        for (int number = 0; number < 8; number++) {
            game.table
                    .submit(Seat.of(number / 2), number == 2 ? bobs : new Sculpt("t" + number))
                    .orThrow();
        }
        game.play("0 spendGems 6;" + steps);
        return game;
    }

    private static Save saved(String steps) {
        return Save.of(game(RUDE, "{}", steps).table.save());
    }

    private static Table<BarbarossaCommand, BarbarossaEvent, BarbarossaView> open(Save save) {
        return Barbarossa.restore(save).open();
    }

    private static Save golden(String name) {
        return Save.of(Golden.read(Path.of("src/test/resources/saves", name + ".jsonl")));
    }

    @Test
    void gamesThatDifferOnlyInAPlayersTextAreErasedToTheSameSave() {
        String steps = "2 curse; 2 askLetter 2 1 start; 2 curse; 2 askLetter 2 6 end; 2 done;"
                + "1 curse; 1 ask 0 %2$s; 0 answer yes; 1 guess 0 %2$s; 0 timeOut; 1 done;"
                + "3 curse; 3 guess 2 %1$s; 1 judge true; 3 done; 0 done; 0 guess 2 %1$s; 1 resign; 2 resign; 3 resign";
        Sitting one = game(RUDE, "{}", steps.formatted("RUDEWORD", "rude"));
        Sitting other = game(new Sculpt("ッー"), "{}", steps.formatted("っー", "something longer"));

        Save erased = Barbarossa.erase(Save.of(one.table.save()), BOB);

        assertThat(erased.text())
                .isEqualTo(Barbarossa.erase(Save.of(other.table.save()), BOB).text())
                .doesNotContainIgnoringCase("rude");
        assertThat(open(erased).outcome()).isPresent().isEqualTo(one.table.outcome());
    }

    @Test
    void everyLetterOfAnErasedReadingIsThePlaceholderEvenWhereThereWasNone() {
        Save save = saved("2 curse; 2 askLetter 2 1 start; 2 curse; 2 askLetter 2 100 end;"
                + "2 curse; 2 askLetter 0 1 start; 1 resign");
        assertThat(open(Barbarossa.erase(save, BOB)).view(Seat.of(2)).letters())
                .map(clue -> clue.letter().flatMap(Letter::text).orElse("none"))
                .containsExactly(GONE, GONE, "t");
    }

    @Test
    void othersRightAndLapsedGuessesGoWithTheTopicButTheirWrongOnesAndQuestionsStay() {
        Save save = saved("0 ask 2 Is it big?; 1 answer yes;"
                + "2 curse; 2 guess 2 kettle; 1 judge false; 2 curse; 2 guess 2 a rude thing; 1 judge true; 2 done;"
                + "0 done; 0 guess 2 rudeword; 1 resign");
        BarbarossaView view = open(Barbarossa.erase(save, BOB)).view(BOB);

        assertThat(view.guessesReceived())
                .map(guess -> guess.status() + " " + guess.text().orElseThrow())
                .containsExactly("WRONG kettle", "RIGHT " + GONE, "LAPSED " + GONE);
        assertThat(view.sculpture(2).questions()).map(Question::text).containsExactly("Is it big?");
    }

    @Test
    void aTopicOnTheStageIsRefusedWithWhatToDoAndNoSecret() {
        Save save = saved("");
        assertThatIllegalStateException()
                .isThrownBy(() -> Barbarossa.erase(save, BOB))
                .withMessageContainingAll("seat 1", "sculptures [2, 3] are still on the stage", "resign", "eraseShape")
                .withMessageNotContainingAny("Rude", "rude", "t3");
        assertThatIllegalStateException()
                .isThrownBy(() -> Barbarossa.eraseVersion(save, 3))
                .withMessageContainingAll("version 3", "sculpture 2 is still on the stage")
                .withMessageNotContainingAny("Rude", "rude");
    }

    @Test
    void aSolvedSculptureIsErasedByItsVersionAndItsMakerPlaysOnWithTheOther() {
        Save save = saved("2 curse; 2 guess 2 rudeword; 1 judge true; 2 done;"
                + "3 curse; 3 guess 2 rudesynonym; 1 judge true; 3 done");
        var table = open(Barbarossa.eraseVersion(save, 3));

        assertThat(table.view(BOB).riddles()).map(Riddle::topic).containsExactly(GONE, "t3");
        table.abort().orThrow();
        assertThat(table.save()).doesNotContainIgnoringCase("rude");
        assertThat(Barbarossa.narrator(Locale.ENGLISH).tell(table.updateAt(ANN, table.version()), ANN))
                .contains("The topic of Player 2's sculpture 3 was “[…]”.");
    }

    @Test
    void aShapeIsErasedOnTheStageAsIfItHadNeverBeenGiven() {
        Save erased = Barbarossa.eraseShape(saved("0 ask 2 Big?"), 2);
        assertThat(erased.text())
                .hasLineCount(12)
                .startsWith(game(Styles.shaped(RUDE, ""), "{}", "0 ask 2 Big?")
                        .table
                        .save());
        assertThat(Barbarossa.eraseShape(erased, 2).text()).isEqualTo(erased.text());
    }

    @Test
    void aQuestionThatWaitsOrIsFrozenIsErasedAndCanStillBeDisallowed() {
        BarbarossaView frozen = open(Barbarossa.eraseVersion(saved("0 ask 2 Insult?; 2 curse"), 10))
                .view(Viewer.spectator());
        assertThat(frozen.frozenQuestion().map(Question::text)).contains(GONE);

        var table = open(Barbarossa.eraseVersion(saved("0 ask 2 Insult?"), 10));
        table.submit(Request.of(BOB, new Disallow()).withVersion(10)).orThrow();
        assertThat(table.view(ANN).sculpture(2).questions()).map(Question::text).containsExactly(GONE);
    }

    @Test
    void aGuessThatWaitsIsRefusedAlikeWhetherItMatchesOrNotUntilItsVerdict() {
        for (String text : List.of("rudeword", "insult")) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> Barbarossa.eraseVersion(saved("0 done; 0 guess 2 " + text), 11))
                    .withMessage("version 11 cannot be erased yet: the guess of version 11 waits for its verdict,"
                            + " which depends on its text. Let the maker judge it, or time them out");
            Save erased = Barbarossa.eraseVersion(saved("0 done; 0 guess 2 " + text + "; 1 timeOut"), 11);
            Attempt guess = open(erased).view(ANN).guesses().get(0);
            assertThat(guess.text()).contains(GONE);
            assertThat(guess.status() == Attempt.Status.RIGHT).isEqualTo(text.equals("rudeword"));
        }
    }

    @Test
    void aRetryOfAnErasedCommandIsNotPlayedAgainAndOtherRetriesAreStillRepeats() {
        var table = game(RUDE, "{}", "").table;
        Request<BarbarossaCommand> ask =
                Request.<BarbarossaCommand>of(ANN, new Ask(2, "Insult?")).withId("a");
        Request<BarbarossaCommand> answer =
                Request.<BarbarossaCommand>of(BOB, new Answer(Reply.YES)).withId("b");
        table.submit(ask).orThrow();
        table.submit(answer).orThrow();

        var erased = open(Barbarossa.eraseVersion(Save.of(table.save()), 10));

        assertThat(erased.submit(ask))
                .isEqualTo(Result.rejected(Rejection.of(Rejection.ID_REUSED).with("version", 10)));
        assertThat(erased.submit(answer).orThrow().isRepeat()).isTrue();
        assertThat(erased.version()).isEqualTo(12);
    }

    @Test
    void whatTheGameDoesNotHaveIsRefusedAndSoIsAVersionWithNoText() {
        Save save = saved("2 curse; 2 askLetter 2 1 start");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Barbarossa.erase(save, Seat.of(4)))
                .withMessageContaining("no such seat");
        for (int sculpture : new int[] {-1, 8}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Barbarossa.eraseShape(save, sculpture))
                    .withMessageContaining("no such sculpture");
        }
        for (long version : new long[] {-1, 12, (1L << 32) + 3}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Barbarossa.eraseVersion(save, version))
                    .withMessage("the save has versions 0 to 11, not " + version);
        }
        for (long version : new long[] {0, 9, 11}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Barbarossa.eraseVersion(save, version))
                    .withMessageStartingWith("nobody wrote anything in version " + version);
        }
    }

    @Test
    void aPlayerWhoHasWrittenNothingIsErasedToTheSameSave() {
        String save = Sitting.game("").table.save();
        assertThat(Barbarossa.erase(Save.of(save), BOB).text()).isEqualTo(save);
    }

    @Test
    void aTornSaveIsRefusedUnlessItsLastWholeVersionIsNamedAndThenNothingOfTheTornLineIsLeft() {
        String whole = saved("1 resign; 0 ask 4 Insult?").text();
        Save torn = Save.of(whole.substring(0, whole.length() - 9));

        assertThat(refusal(torn).code()).isEqualTo(SaveException.TORN);
        assertThat(Barbarossa.erase(torn.withVersion(10), BOB).text())
                .isEqualTo(Barbarossa.erase(saved("1 resign"), BOB).text());
    }

    @Test
    void erasingGivesNoFreshChecksumsToADamagedSaveOrAnotherGames() {
        String save = saved("1 resign").text();
        assertThat(refusal(Save.of(save.replace("rude.png", "nice.png"))).code())
                .isEqualTo(SaveException.DAMAGED);
        String skull = Forgery.withFreshChecksums(
                save.replace("barbarossa", "skull").lines().toList());
        assertThat(refusal(Save.of(skull)).code()).isEqualTo(SaveException.OTHER_GAME);
    }

    private static SaveException refusal(Save save) {
        return catchThrowableOfType(SaveException.class, () -> Barbarossa.erase(save, BOB));
    }

    @Test
    void theReleasedSavesLoseAllTheirTextInAnyOrderAndKeepTheirHeaders() {
        for (String name : List.of("format-1/finished", "format-1/unfinished", "format-2/turkish")) {
            var table = open(golden(name));
            table.abort();
            Save forwards = Save.of(table.save());
            Save backwards = forwards;
            for (int seat = 0; seat < table.players(); seat++) {
                forwards = Barbarossa.erase(forwards, Seat.of(seat));
                backwards = Barbarossa.erase(backwards, Seat.of(table.players() - 1 - seat));
            }
            assertThat(forwards.text())
                    .isEqualTo(backwards.text())
                    .startsWith(golden(name).text().lines().findFirst().orElseThrow())
                    .contains(GONE)
                    .doesNotContainPattern("\"(text|topic|reading|letter|shape|letters|synonyms)\":\\[?\"(?!\\[…]\")");
            assertThat(open(forwards).outcome()).isEqualTo(table.outcome());
        }
    }

    @Test
    void thePlaceholderMatchesNothingInAnyAlphabet() {
        for (String rules : List.of("{}", "{'language':'tr'}", "{'language':'zh'}")) {
            Save save = Save.of(game(RUDE, rules, "1 resign").table.save());
            Optional<Riddle> riddle =
                    open(Barbarossa.erase(save, BOB)).view(BOB).riddle(2);
            assertThat(List.of(GONE, "...", "rudeword")).noneMatch(riddle.orElseThrow()::matches);
        }
    }

    @Test
    void botsFinishAGameThatIsRewoundToWhenAnErasedTopicWasOnTheStage() {
        Save erased = Barbarossa.erase(saved("2 curse; 2 askLetter 2 3 end; 2 done; 0 ask 2 Big?; 1 resign"), BOB);
        for (String level : Barbarossa.type().botLevels()) {
            var table = Barbarossa.restore(erased.withVersion(13))
                    .random(RandomSource.seeded(1))
                    .open();
            for (int seat = 0; seat < 4; seat++) {
                table.seat(Seat.of(seat), Barbarossa.type().bot(level, Locale.ENGLISH, RandomSource.seeded(seat)));
            }
            assertThat(table.isOver()).isTrue();
        }
    }
}
