package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.BarbarossaEvent.TurnBegan;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BarbarossaViewTest {
    private static final String BUSY = """
            sculpt; 1 curse; 1 askLetter 0 1 end; 1 curse; 1 ask 0 Big?; 0 answer yes; 1 guess 0 t0; 0 judge true; 1 done
            0 roll; 1 spendGems 6; 1 ask 4 Red?; 2 answer no; 1 guess 1 cat; 0 judge false
            2 spendGems 3; 2 askLetter 0 3 start; 0 curse; 0 guess 2 cat; 1 judge false; 0 curse; 0 askLetter 6 1 start; 0 curse""";

    @Test
    void aSpectatorHasNoSecretsAndNothingToDo() {
        BarbarossaView view = game(BUSY).spectator();
        assertThat(List.of(
                        view.choices(),
                        view.targets(),
                        view.riddles(),
                        view.letters(),
                        view.guesses(),
                        view.guessesReceived()))
                .allMatch(List::isEmpty);
        assertThat(view.check(new Curse())).contains(Rejection.of(Rejection.NOT_AWAITED));
        assertThat(game("0 resign; 1 resign; 2 resign").spectator().check(new Roll()))
                .contains(Rejection.of(Rejection.GAME_OVER));
    }

    @Test
    void aViewAndAStatePrintTheBoard() {
        Sitting game = game(3, "{}", "sculpt; solve 1 0; 2 resign");
        String board = """
                MOVING, awaiting=[seat 0], pegsUsed=1, seats=[\
                Player[seat 0, IN, score=-2, gems=12, stones=3, tile=1], \
                Player[seat 1, IN, score=5, gems=12, stones=2, tile=1], \
                Player[seat 2, RESIGNED, score=0, gems=12, stones=3, tile=1]]]""";

        assertThat(game.view(1)).hasToString("BarbarossaView[for seat 1, " + board);
        assertThat(game.state()).hasToString("BarbarossaState[" + board);
    }

    @Test
    void aChoiceCanBeLookedUpByItsType() {
        BarbarossaView view = game("sculpt").view(0);
        assertThat(view.choice(Choice.Type.SPEND_GEMS).map(Choice::max)).contains(12);
        assertThat(view.choice(Choice.Type.CURSE)).isEmpty();
    }

    @Test
    void aSeatOrASculptureThatTheGameLacksIsTheCallersMistake() {
        Sitting game = game("sculpt");
        assertThatIllegalArgumentException().isThrownBy(() -> game.spectator().seat(Seat.of(4)));
        assertThatIllegalArgumentException().isThrownBy(() -> game.spectator().sculpture(8));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.state().redact(new TurnBegan(Seat.of(0)), Seat.of(4)));
    }

    @Test
    void thePureLayerStartsWhereATableDoesAndDrawsNothing() {
        assertThat(Barbarossa.start(4, BarbarossaRules.standard(), RandomSource.scripted()))
                .isEqualTo(game("").state());
        Sitting game = game(BUSY);
        assertThat(Barbarossa.restore(game.table.save()).open().view(Seat.of(1)))
                .isEqualTo(game.view(1));
    }

    @Test
    void everyPartEqualsItsCopyAndNoOtherPart() {
        List<Object> parts = parts(game(BUSY));
        List<Object> copies = parts(game(BUSY));
        for (Class<?> kind :
                List.of(Choice.class, Riddle.class, Letter.class, Clue.class, Question.class, Attempt.class)) {
            assertThat(parts).hasAtLeastOneElementOfType(kind);
        }
        for (int i = 0; i < parts.size(); i++) {
            assertThat(parts.get(i)).isEqualTo(copies.get(i)).hasSameHashCodeAs(copies.get(i));
            assertThat(Collections.frequency(copies, parts.get(i)))
                    .as("%s", parts.get(i))
                    .isOne();
            assertThat(parts.get(i).toString()).isNotEmpty().doesNotContain("@", "t0", "cat");
        }
        assertThat(parts.stream().map(Object::hashCode).distinct()).hasSizeGreaterThan(parts.size() - 3);
    }

    private static List<Object> parts(Sitting game) {
        List<Object> parts =
                new ArrayList<>(List.of(game.state(), game("sculpt").state(), game.spectator()));
        for (int seat = 0; seat < 4; seat++) {
            BarbarossaView view = game.view(seat);
            parts.add(view);
            Stream.of(view.choices(), view.riddles(), view.letters(), view.guesses())
                    .forEach(parts::addAll);
            view.letters().forEach(clue -> parts.add(clue.letter().orElseThrow()));
        }
        parts.addAll(game.spectator().seats());
        for (Sculpture sculpture : game.spectator().sculptures()) {
            parts.add(sculpture);
            Stream.of(sculpture.questions(), sculpture.clues(), sculpture.attempts())
                    .forEach(parts::addAll);
        }
        return parts;
    }

    @Test
    void whatHoldsASecretPrintsAlikeWhateverTheSecretIs() {
        Function<String, String> printed = secret -> {
            Sitting game = game(
                    "0 sculpt " + secret
                            + "; 0 sculpt b; 1 sculpt c; 1 sculpt d; 2 resign; 3 resign; 1 curse; 1 askLetter 0 3 start; 1 curse; 1 guess 0 ox");
            return List.of(
                            game.view(0).riddles(),
                            game.view(0).choices(),
                            game.view(0).waitingGuess(),
                            game.view(1).letters(),
                            game.view(1).letters().get(0).letter(),
                            game.view(0).hashCode(),
                            new Sculpt(secret, secret, List.of(secret), secret),
                            new Guess(0, secret),
                            new Ask(0, secret))
                    .toString();
        };
        assertThat(printed.apply("ox")).isEqualTo(printed.apply("teapot"));
    }

    @Test
    void commandsAndEventsRefuseOnlyNull() {
        assertThatCode(() ->
                        List.of(new Sculpt(""), new SpendGems(-1), new AskLetter(-1, 0, From.END), new Guess(99, "\0")))
                .doesNotThrowAnyException();
        assertThatNullPointerException()
                .isThrownBy(() -> new Sculpt("ox", null, List.of(), ""))
                .withMessage("reading");
        assertThatNullPointerException().isThrownBy(() -> new TurnBegan(null)).withMessage("seat");
    }
}
