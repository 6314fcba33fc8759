package dev.facedown.examples.lab.speed;

import static dev.facedown.examples.lab.speed.Subject.PLAYERS;
import static dev.facedown.examples.lab.speed.Subject.oneOf;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaState;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.From;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Random four-player Barbarossa, sculpting and curses included. A new game starts whenever one ends. */
final class BarbarossaMoves {
    private static final List<String> TOPICS = List.of("teapot", "Ice cream", "snail", "guitar", "でんわ", "ビール");
    private static final List<String> QUESTIONS = List.of("Is it alive?", "Would it fit in a pocket?", "食べられますか？");
    private static final int MOVES_PER_CHANCE_TO_CURSE = 16;

    private final RandomSource random = RandomSource.seeded(1);
    private @Nullable BarbarossaState state;

    List<BarbarossaEvent> step() {
        if (state == null || state.isOver()) {
            state = Barbarossa.start(PLAYERS, BarbarossaRules.standard(), random);
        }
        Seat seat = Seat.of(random.nextInt(PLAYERS));
        List<Choice> choices = random.nextInt(MOVES_PER_CHANCE_TO_CURSE) == 0
                ? state.view(seat).choices()
                : List.of();
        if (choices.isEmpty()) {
            seat = state.awaiting().get(0);
            choices = state.view(seat).choices();
        }
        Step.Played<BarbarossaState, BarbarossaEvent> played =
                state.play(seat, randomCommand(choices, random), random).orThrow();
        state = played.state();
        return played.events();
    }

    private static BarbarossaCommand randomCommand(List<Choice> choices, RandomSource random) {
        Choice choice = oneOf(choices, random);
        return switch (choice.type()) {
            case SCULPT -> new BarbarossaCommand.Sculpt(oneOf(TOPICS, random));
            case ROLL -> new BarbarossaCommand.Roll();
            case SPEND_GEMS -> new BarbarossaCommand.SpendGems(1 + random.nextInt(choice.max()));
            case ASK_LETTER ->
                new BarbarossaCommand.AskLetter(oneOf(choice.targets(), random), 1 + random.nextInt(6), From.START);
            case ASK -> new BarbarossaCommand.Ask(oneOf(choice.targets(), random), oneOf(QUESTIONS, random));
            case ANSWER -> new BarbarossaCommand.Answer(oneOf(choice.answers(), random));
            case DISALLOW -> new BarbarossaCommand.Disallow();
            case GUESS -> new BarbarossaCommand.Guess(oneOf(choice.targets(), random), oneOf(TOPICS, random));
            case JUDGE -> new BarbarossaCommand.Judge(oneOf(choice.verdicts(), random));
            case CURSE -> new BarbarossaCommand.Curse();
            case DONE -> new BarbarossaCommand.Done();
        };
    }
}
