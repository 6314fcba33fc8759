package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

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
import dev.facedown.barbarossa.Inquiry.Guessed;
import dev.facedown.barbarossa.Interruption.UsedUp;
import dev.facedown.barbarossa.Situation.Cursed;
import dev.facedown.barbarossa.Situation.Over;
import dev.facedown.barbarossa.Situation.StepTwo;
import dev.facedown.barbarossa.Situation.Unbegun;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import org.jspecify.annotations.Nullable;

/** Judges a command from the sender's view alone, so that a rejection tells them nothing. Null means legal. */
final class Legality {
    private Legality() {}

    static @Nullable Rejection check(Board board, Seat seat, Secrets secrets, BarbarossaCommand command) {
        requireNonNull(command, "command");
        String bar = bar(board, seat);
        if (bar == null && command instanceof Curse) {
            bar = barToCurse(board, seat);
        }
        if (bar != null) {
            return Rejection.of(bar);
        }
        if (command instanceof Resign || command instanceof Curse) {
            return null;
        }
        if (!board.awaiting().contains(seat)) {
            return Rejection.of(command instanceof Sculpt ? Rejections.SCULPTURES_MADE : Rejection.NOT_AWAITED);
        }
        Phase phase = board.phase();
        return fits(command, phase) ? details(board, seat, secrets, command) : Rejections.wrongPhase(phase);
    }

    static boolean mayCurse(Board board, Seat seat) {
        return bar(board, seat) == null && barToCurse(board, seat) == null;
    }

    static boolean mustAccept(Board board, Secrets makers) {
        return board.situation().inquiry() instanceof Guessed guess && makers.isGuessed(guess.sculpture());
    }

    /** The code that keeps a seat from doing anything at all. */
    private static @Nullable String bar(Board board, Seat seat) {
        boolean in = board.seat(seat).isIn();
        if (board.situation() instanceof Over) {
            return Rejection.GAME_OVER;
        }
        return in ? null : Rejections.PLAYER_OUT;
    }

    private static @Nullable String barToCurse(Board board, Seat seat) {
        Situation situation = board.situation();
        if (situation instanceof Unbegun) {
            return Rejections.CURSE_TOO_EARLY;
        } else if (situation instanceof Cursed cursed) {
            if (!(cursed.curse() instanceof UsedUp) || !cursed.actor().equals(seat)) {
                return Rejections.CURSE_UNDER_WAY;
            }
        } else if (board.actor().equals(seat)) {
            return Rejections.CURSE_IN_OWN_TURN;
        } else if (situation instanceof StepTwo) {
            return Rejections.CURSE_IN_STEP_TWO;
        }
        if (board.seat(seat).stones() == 0) {
            return Rejections.NO_STONES;
        }
        return board.hasTarget(seat) ? null : Rejections.NO_TARGET;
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

    private static @Nullable Rejection details(Board board, Seat seat, Secrets secrets, BarbarossaCommand command) {
        if (command instanceof SpendGems spend) {
            int gems = board.seat(seat).gems();
            return gems == 0 ? Rejection.of(Rejections.NO_GEMS) : range(Rejections.BAD_GEM_COUNT, spend.count(), gems);
        } else if (command instanceof Ask ask) {
            return first(
                    question(board),
                    first(
                            target(board, seat, ask.sculpture()),
                            Typed.check("question", Typed.question(ask.text()), Typed.MAX_QUESTION)));
        } else if (command instanceof AskLetter ask) {
            return first(
                    target(board, seat, ask.sculpture()),
                    range(Rejections.BAD_POSITION, ask.position(), Typed.MAX_POSITION));
        } else if (command instanceof Guess guess) {
            return first(target(board, seat, guess.sculpture()), name("guess", guess.text()));
        } else if (command instanceof Judge judge) {
            return !judge.correct() && mustAccept(board, secrets) ? Rejection.of(Rejections.GUESS_MATCHES) : null;
        }
        return command instanceof Sculpt sculpt ? sculpture(sculpt) : null;
    }

    private static @Nullable Rejection question(Board board) {
        if (board.questionsLeft() > 0) {
            return null;
        }
        return board.situation() instanceof Cursed && !board.rules().curseQuestions()
                ? Rejection.of(Rejections.NO_CURSE_QUESTIONS)
                : Rejection.of(Rejections.NO_QUESTIONS_LEFT)
                        .with("max", board.rules().maxQuestions());
    }

    private static @Nullable Rejection target(Board board, Seat seat, int number) {
        if (!board.hasSculpture(number)) {
            return Rejections.target(Rejections.NO_SUCH_SCULPTURE, number);
        }
        Sculpture sculpture = board.sculpture(number);
        if (sculpture.isTargetOf(seat)) {
            return null;
        } else if (sculpture.maker().equals(seat)) {
            return Rejections.target(Rejections.OWN_SCULPTURE, number);
        }
        return Rejections.target(sculpture.isOnStage() ? Rejections.ALREADY_SOLVED : Rejections.OFF_STAGE, number);
    }

    private static @Nullable Rejection sculpture(Sculpt sculpt) {
        Rejection flaw = name("topic", sculpt.topic());
        if (flaw != null) {
            return flaw;
        }
        if (sculpt.synonyms().size() > Typed.MAX_SYNONYMS) {
            return Rejection.of(Rejections.TOO_MANY_SYNONYMS).with("max", Typed.MAX_SYNONYMS);
        }
        flaw = Typed.checkReading(Typed.reading(sculpt));
        for (String synonym : sculpt.synonyms()) {
            flaw = first(flaw, name("synonym", synonym));
        }
        return first(flaw, Typed.isGiven(sculpt.shape()) ? Typed.checkShape(sculpt.shape()) : null);
    }

    private static @Nullable Rejection name(String field, String text) {
        return Typed.check(field, Typed.trimmed(text), Typed.MAX_NAME);
    }

    private static @Nullable Rejection range(String code, int value, int max) {
        return value < 1 || value > max ? Rejections.range(code, max) : null;
    }

    private static @Nullable Rejection first(@Nullable Rejection one, @Nullable Rejection other) {
        return one != null ? one : other;
    }
}
