package dev.facedown.barbarossa.internal.type;

import static dev.facedown.barbarossa.internal.narration.Keys.counted;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.Question;
import dev.facedown.table.Message;
import dev.facedown.table.Seat;

/** What a viewer should do now. */
final class Prompts {
    private Prompts() {}

    static Message of(BarbarossaView view) {
        if (view.viewer() instanceof Seat seat && view.awaiting().contains(seat)) {
            return awaited(view, seat);
        } else if (view.choice(Choice.Type.CURSE).isPresent()) {
            return prompt("mayCurse", view.awaiting());
        }
        return view.isOver() ? Message.of("table.prompt.over") : Message.of("table.prompt.waiting", view.awaiting());
    }

    private static Message awaited(BarbarossaView view, Seat seat) {
        String form = view.choice(Choice.Type.ASK).isPresent() ? "" : ".noQuestions";
        return switch (view.phase()) {
            case SCULPTING -> prompt("sculpting", view.sculpturesLeft());
            case MOVING -> prompt("moving", view.seat(seat).gems());
            case LETTER -> prompt("letter");
            case STEP_ONE -> prompt("stepOne" + form);
            case STEP_TWO -> prompt("stepTwo" + form);
            case CURSING -> prompt("cursing" + form);
            case CURSE_AGAIN -> prompt("curseAgain");
            case ANSWERING -> answering(view, view.waitingQuestion().orElseThrow());
            case JUDGING -> judging(view, view.waitingGuess().orElseThrow());
            case OVER -> Message.of("table.prompt.over");
        };
    }

    private static Message answering(BarbarossaView view, Question question) {
        return toMaker("answering", view, question.asker(), question.sculpture(), question.text());
    }

    private static Message judging(BarbarossaView view, Attempt guess) {
        boolean mayDeny =
                view.choice(Choice.Type.JUDGE).orElseThrow().verdicts().contains(false);
        String text = guess.text().orElseThrow();
        return toMaker(mayDeny ? "judging" : "judging.matches", view, guess.guesser(), guess.sculpture(), text);
    }

    /** A maker has several sculptures, so they are reminded of this one's topic. */
    private static Message toMaker(String key, BarbarossaView view, Seat from, int sculpture, String text) {
        String topic = view.riddle(sculpture).orElseThrow().topic();
        return prompt(key, from, counted(sculpture), topic, text);
    }

    private static Message prompt(String key, Object... arguments) {
        return Message.of("barbarossa.prompt." + key, arguments);
    }
}
