package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Disallow;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.From;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** The commands that a choice stands for, one by one. */
public final class ChoiceCommands {
    private ChoiceCommands() {}

    public static List<BarbarossaCommand> of(ChoiceData choice) {
        return switch (choice.type()) {
            case SCULPT, ASK, GUESS -> List.of();
            case ROLL -> List.of(new Roll());
            case DISALLOW -> List.of(new Disallow());
            case CURSE -> List.of(new Curse());
            case DONE -> List.of(new Done());
            case SPEND_GEMS -> listOf(choice.max(), i -> new SpendGems(i + 1));
            case ASK_LETTER -> listOf(choice.targets().size() * 2 * choice.max(), i -> letter(choice, i));
            case ANSWER ->
                listOf(choice.answers().size(), i -> new Answer(choice.answers().get(i)));
            case JUDGE ->
                listOf(
                        choice.verdicts().size(),
                        i -> new Judge(choice.verdicts().get(i)));
        };
    }

    private static AskLetter letter(ChoiceData choice, int index) {
        int run = index / choice.max();
        From from = run % 2 == 0 ? From.START : From.END;
        return new AskLetter(choice.targets().get(run / 2), index % choice.max() + 1, from);
    }

    /** The commands are made as they are read, since the rules put no limit on a player's gems. */
    private static List<BarbarossaCommand> listOf(int size, IntFunction<BarbarossaCommand> command) {
        return new AbstractList<>() {
            @Override
            public BarbarossaCommand get(int index) {
                return command.apply(Objects.checkIndex(index, size));
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
