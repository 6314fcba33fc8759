package dev.facedown.barbarossa.internal.rules;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.Alphabet;
import dev.facedown.barbarossa.BarbarossaCodes;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Disallow;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Resign;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.internal.state.Board;
import dev.facedown.barbarossa.internal.state.Inquiry.Guessed;
import dev.facedown.barbarossa.internal.state.Interruption.UsedUp;
import dev.facedown.barbarossa.internal.state.SculptureData;
import dev.facedown.barbarossa.internal.state.Secrets;
import dev.facedown.barbarossa.internal.state.TurnState;
import dev.facedown.barbarossa.internal.state.TurnState.BeforePlay;
import dev.facedown.barbarossa.internal.state.TurnState.Cursed;
import dev.facedown.barbarossa.internal.state.TurnState.StepTwo;
import dev.facedown.barbarossa.internal.text.TextLimits;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import org.jspecify.annotations.Nullable;

/**
 * Checks a command. It is given only what the sender knows, so a rejection tells them nothing new. Null means legal.
 */
public final class Legality {
    private Legality() {}

    public static @Nullable Rejection check(Board board, Viewer viewer, Secrets secrets, BarbarossaCommand command) {
        requireNonNull(command, "command");
        if (board.isOver()) {
            return Rejection.of(Rejection.GAME_OVER);
        }
        if (!(viewer instanceof Seat seat)) {
            return Rejection.of(Rejection.NOT_AWAITED);
        }
        if (!board.seat(seat).isIn()) {
            return Rejection.of(BarbarossaCodes.PLAYER_OUT);
        } else if (command instanceof Resign) {
            return null;
        } else if (command instanceof Curse) {
            String code = whyNotCurse(board, seat);
            return code == null ? null : Rejection.of(code);
        } else if (!board.awaits(seat)) {
            return Rejection.of(command instanceof Sculpt ? BarbarossaCodes.SCULPTURES_MADE : Rejection.NOT_AWAITED);
        } else if (!fits(command, board.phase())) {
            return Rejections.wrongPhase(board.phase());
        }
        return checkInTurn(board, seat, secrets, command);
    }

    static boolean mayCurse(Board board, Seat seat) {
        return !board.isOver() && board.seat(seat).isIn() && whyNotCurse(board, seat) == null;
    }

    /** Returns whether the waiting guess cannot be called wrong, given its maker's secrets. */
    static boolean mustAccept(Board board, Secrets secretsOfMaker) {
        return board.turnState().inquiry() instanceof Guessed guess
                && secretsOfMaker.mustAcceptWaitingGuess(guess.sculpture());
    }

    /** Returns a code, or null if the seat may curse. It builds no rejection, since every list of choices calls it. */
    private static @Nullable String whyNotCurse(Board board, Seat seat) {
        TurnState turnState = board.turnState();
        if (turnState instanceof BeforePlay) {
            return BarbarossaCodes.CURSE_TOO_EARLY;
        } else if (turnState instanceof Cursed cursed) {
            if (!(cursed.curse() instanceof UsedUp) || !cursed.actor().equals(seat)) {
                return BarbarossaCodes.CURSE_UNDER_WAY;
            }
        } else if (board.actor().equals(seat)) {
            return BarbarossaCodes.CURSE_IN_OWN_TURN;
        } else if (turnState instanceof StepTwo) {
            return BarbarossaCodes.CURSE_IN_STEP_TWO;
        }
        if (board.seat(seat).stones() == 0) {
            return BarbarossaCodes.NO_STONES;
        }
        return board.hasTarget(seat) ? null : BarbarossaCodes.NO_TARGET;
    }

    private static boolean fits(BarbarossaCommand command, Phase phase) {
        return switch (phase) {
            case SCULPTING -> command instanceof Sculpt;
            case MOVING -> command instanceof Roll || command instanceof SpendGems;
            case LETTER -> command instanceof AskLetter || command instanceof Done;
            case STEP_ONE -> command instanceof Ask || command instanceof Done;
            case STEP_TWO -> command instanceof Guess || fits(command, Phase.STEP_ONE);
            case CURSING -> command instanceof AskLetter || fits(command, Phase.STEP_TWO);
            case ANSWERING -> command instanceof Answer || command instanceof Disallow;
            case JUDGING -> command instanceof Judge;
            case CURSE_AGAIN -> command instanceof Done;
            case OVER -> false;
        };
    }

    private static @Nullable Rejection checkInTurn(Board board, Seat seat, Secrets secrets, BarbarossaCommand command) {
        if (command instanceof SpendGems spend) {
            return checkGems(board.seat(seat).gems(), spend.count());
        } else if (command instanceof Ask ask) {
            return checkQuestion(board, seat, ask);
        } else if (command instanceof AskLetter ask) {
            return checkLetter(board, seat, ask);
        } else if (command instanceof Guess guess) {
            return checkGuess(board, seat, guess);
        } else if (command instanceof Judge judge) {
            return !judge.correct() && mustAccept(board, secrets) ? Rejection.of(BarbarossaCodes.GUESS_MATCHES) : null;
        }
        return command instanceof Sculpt sculpt
                ? checkSculpture(sculpt, board.rules().alphabet())
                : null;
    }

    private static @Nullable Rejection checkGems(int gems, int count) {
        return gems == 0
                ? Rejection.of(BarbarossaCodes.NO_GEMS)
                : checkRange(BarbarossaCodes.BAD_GEM_COUNT, count, gems);
    }

    private static @Nullable Rejection checkLetter(Board board, Seat seat, AskLetter ask) {
        return first(
                checkTarget(board, seat, ask.sculpture()),
                checkRange(BarbarossaCodes.BAD_POSITION, ask.position(), TextLimits.MAX_POSITION));
    }

    private static @Nullable Rejection checkGuess(Board board, Seat seat, Guess guess) {
        return first(checkTarget(board, seat, guess.sculpture()), checkName("guess", guess.text()));
    }

    private static @Nullable Rejection checkQuestion(Board board, Seat seat, Ask ask) {
        if (board.questionsLeft() > 0) {
            return first(
                    checkTarget(board, seat, ask.sculpture()),
                    PlayerText.check("question", PlayerText.question(ask.text()), TextLimits.MAX_QUESTION));
        }
        return board.turnState() instanceof Cursed && !board.rules().curseQuestions()
                ? Rejection.of(BarbarossaCodes.NO_CURSE_QUESTIONS)
                : Rejection.of(BarbarossaCodes.NO_QUESTIONS_LEFT)
                        .with("max", board.rules().maxQuestions());
    }

    private static @Nullable Rejection checkTarget(Board board, Seat seat, int number) {
        if (!board.hasSculpture(number)) {
            return Rejections.target(BarbarossaCodes.NO_SUCH_SCULPTURE, number);
        }
        SculptureData sculpture = board.sculpture(number);
        if (sculpture.isTargetOf(seat)) {
            return null;
        } else if (sculpture.maker().equals(seat)) {
            return Rejections.target(BarbarossaCodes.OWN_SCULPTURE, number);
        }
        return Rejections.target(
                sculpture.isOnStage() ? BarbarossaCodes.ALREADY_SOLVED : BarbarossaCodes.OFF_STAGE, number);
    }

    private static @Nullable Rejection checkSculpture(Sculpt sculpt, Alphabet alphabet) {
        Rejection fault = checkName("topic", sculpt.topic());
        if (fault != null) {
            return fault;
        }
        if (sculpt.synonyms().size() > TextLimits.MAX_SYNONYMS) {
            return Rejection.of(BarbarossaCodes.TOO_MANY_SYNONYMS).with("max", TextLimits.MAX_SYNONYMS);
        }
        fault = PlayerText.checkReading(PlayerText.reading(sculpt), alphabet);
        for (String synonym : sculpt.synonyms()) {
            fault = first(fault, checkName("synonym", synonym));
        }
        return first(fault, PlayerText.isGiven(sculpt.shape()) ? PlayerText.checkShape(sculpt.shape()) : null);
    }

    private static @Nullable Rejection checkName(String field, String text) {
        return PlayerText.check(field, PlayerText.trimmed(text), TextLimits.MAX_NAME);
    }

    private static @Nullable Rejection checkRange(String code, int value, int max) {
        return value < 1 || value > max ? Rejections.range(code, max) : null;
    }

    private static @Nullable Rejection first(@Nullable Rejection one, @Nullable Rejection other) {
        return one != null ? one : other;
    }
}
