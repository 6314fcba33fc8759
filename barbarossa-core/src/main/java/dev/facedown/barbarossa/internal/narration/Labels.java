package dev.facedown.barbarossa.internal.narration;

import static dev.facedown.barbarossa.internal.narration.Keys.counted;
import static dev.facedown.barbarossa.internal.narration.Keys.word;
import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Disallow;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.Choice;
import dev.facedown.table.Message;

/** What to write on the button of each command, and of each choice. */
public final class Labels {
    private Labels() {}

    public static Message of(BarbarossaCommand command) {
        if (requireNonNull(command, "command") instanceof Sculpt sculpt) {
            return command("sculpt", sculpt.topic());
        } else if (command instanceof SpendGems spend) {
            return command("spendGems", spend.count());
        } else if (command instanceof AskLetter ask) {
            return command("askLetter." + word(ask.from()), counted(ask.sculpture()), ask.position());
        } else if (command instanceof Ask ask) {
            return command("ask", counted(ask.sculpture()), ask.text());
        } else if (command instanceof Answer answer) {
            return command("answer", answer.answer().label());
        } else if (command instanceof Guess guess) {
            return command("guess", counted(guess.sculpture()), guess.text());
        } else if (command instanceof Judge judge) {
            return command(judge.correct() ? "judge.right" : "judge.wrong");
        } else if (command instanceof Roll) {
            return command("roll");
        } else if (command instanceof Disallow) {
            return command("disallow");
        } else if (command instanceof Curse) {
            return command("curse");
        }
        return command(command instanceof Done ? "done" : "resign");
    }

    /** A choice that is one command has that command's label. */
    public static Message ofChoice(Choice.Type type) {
        return switch (type) {
            case ROLL, DISALLOW, CURSE, DONE -> command(word(type));
            case SCULPT, ASK, ANSWER, GUESS, JUDGE -> choice(word(type));
            case SPEND_GEMS -> choice("spendGems");
            case ASK_LETTER -> choice("askLetter");
        };
    }

    public static Message choice(String key, Object... arguments) {
        return Message.of("barbarossa.choice." + key, arguments);
    }

    private static Message command(String key, Object... arguments) {
        return Message.of("barbarossa.command." + key, arguments);
    }
}
