package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lists what a seat may do, from its view alone: the other side of {@link Legality}. */
final class Choices {
    static final List<Reply> ANSWERS = List.of(Reply.values());

    private static final Choice ROLL = plain(Choice.Type.ROLL);
    private static final Choice CURSE = plain(Choice.Type.CURSE);
    private static final Choice DONE = plain(Choice.Type.DONE);
    private static final List<Choice> SCULPTOR = List.of(plain(Choice.Type.SCULPT));
    private static final List<Choice> ONLOOKER = List.of(CURSE);
    private static final List<Choice> MUST_ACCEPT = judge(List.of(true));
    private static final List<Choice> MAY_DENY = judge(List.of(true, false));
    private static final Choice ANSWER = plain(Choice.Type.ANSWER);
    private static final Choice DISALLOW = plain(Choice.Type.DISALLOW);

    private Choices() {}

    /** The choices come in the order of {@link Choice.Type}. */
    static List<Choice> of(Board board, Seat seat, Secrets secrets) {
        if (!board.awaiting().contains(seat)) {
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

    private static List<Choice> moves(int gems) {
        return gems == 0
                ? List.of(ROLL)
                : List.of(ROLL, new Choice(Choice.Type.SPEND_GEMS, List.of(), gems, List.of()));
    }

    private static List<Choice> inquiries(Board board, List<Integer> targets) {
        Phase phase = board.phase();
        List<Choice> choices = new ArrayList<>(4);
        if (phase == Phase.CURSING) {
            choices.add(letter(targets));
        }
        if (board.questionsLeft() > 0) {
            choices.add(new Choice(Choice.Type.ASK, targets, 0, List.of()));
        }
        if (phase != Phase.STEP_ONE) {
            choices.add(new Choice(Choice.Type.GUESS, targets, 0, List.of()));
        }
        choices.add(DONE);
        return Collections.unmodifiableList(choices);
    }

    private static Choice letter(List<Integer> targets) {
        return new Choice(Choice.Type.ASK_LETTER, targets, Typed.MAX_POSITION, List.of());
    }

    private static List<Choice> judge(List<Boolean> verdicts) {
        return List.of(new Choice(Choice.Type.JUDGE, List.of(), 0, verdicts));
    }

    private static Choice plain(Choice.Type type) {
        return new Choice(type, List.of(), 0, List.of());
    }
}
