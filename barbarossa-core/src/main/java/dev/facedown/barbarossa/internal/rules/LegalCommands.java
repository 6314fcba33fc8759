package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.internal.state.Board;
import dev.facedown.barbarossa.internal.state.Secrets;
import dev.facedown.barbarossa.internal.text.TextLimits;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.List;

/**
 * Lists what a viewer may send now, from their view alone: exactly what {@link Legality} accepts, but for resigning.
 * Commands with free text cannot be listed one by one, so each entry stands for all the commands of one kind.
 */
public final class LegalCommands {
    private static final ChoiceData ROLL = plain(Choice.Type.ROLL);
    private static final ChoiceData CURSE = plain(Choice.Type.CURSE);
    private static final ChoiceData DONE = plain(Choice.Type.DONE);
    private static final List<ChoiceData> SCULPTOR = List.of(plain(Choice.Type.SCULPT));
    private static final List<ChoiceData> ONLOOKER = List.of(CURSE);
    private static final List<ChoiceData> MUST_ACCEPT = judge(List.of(true));
    private static final List<ChoiceData> MAY_DENY = judge(List.of(true, false));
    private static final ChoiceData ANSWER = plain(Choice.Type.ANSWER);
    private static final ChoiceData DISALLOW = plain(Choice.Type.DISALLOW);

    private LegalCommands() {}

    /** The choices come in the order of {@link Choice.Type}. */
    public static List<ChoiceData> of(Board board, Viewer viewer, Secrets secrets) {
        if (!(viewer instanceof Seat seat)) {
            return List.of();
        }
        if (!board.awaits(seat)) {
            return Legality.mayCurse(board, seat) ? ONLOOKER : List.of();
        }
        return switch (board.phase()) {
            case SCULPTING -> SCULPTOR;
            case MOVING -> moves(board.seat(seat).gems());
            case LETTER -> List.of(letter(board.targets(seat)), DONE);
            case STEP_ONE, STEP_TWO, CURSING -> inquiries(board, board.targets(seat));
            case ANSWERING ->
                Legality.mayCurse(board, seat) ? List.of(ANSWER, DISALLOW, CURSE) : List.of(ANSWER, DISALLOW);
            case JUDGING -> Legality.mustAccept(board, secrets) ? MUST_ACCEPT : MAY_DENY;
            case CURSE_AGAIN -> List.of(CURSE, DONE);
            case OVER -> List.of();
        };
    }

    private static List<ChoiceData> moves(int gems) {
        return gems == 0
                ? List.of(ROLL)
                : List.of(ROLL, new ChoiceData(Choice.Type.SPEND_GEMS, List.of(), gems, List.of()));
    }

    private static List<ChoiceData> inquiries(Board board, List<Integer> targets) {
        Phase phase = board.phase();
        List<ChoiceData> choices = new ArrayList<>(4);
        if (phase == Phase.CURSING) {
            choices.add(letter(targets));
        }
        if (board.questionsLeft() > 0) {
            choices.add(new ChoiceData(Choice.Type.ASK, targets, 0, List.of()));
        }
        if (phase != Phase.STEP_ONE) {
            choices.add(new ChoiceData(Choice.Type.GUESS, targets, 0, List.of()));
        }
        choices.add(DONE);
        return choices;
    }

    private static ChoiceData letter(List<Integer> targets) {
        return new ChoiceData(Choice.Type.ASK_LETTER, targets, TextLimits.MAX_POSITION, List.of());
    }

    private static List<ChoiceData> judge(List<Boolean> verdicts) {
        return List.of(new ChoiceData(Choice.Type.JUDGE, List.of(), 0, verdicts));
    }

    private static ChoiceData plain(Choice.Type type) {
        return new ChoiceData(type, List.of(), 0, List.of());
    }
}
