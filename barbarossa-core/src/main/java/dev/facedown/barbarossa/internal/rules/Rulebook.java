package dev.facedown.barbarossa.internal.rules;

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
import dev.facedown.barbarossa.internal.state.State;
import dev.facedown.barbarossa.internal.state.Transition;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;

/** The rules' entry points. Each hands the move to its phase's class, and returns the finished {@link Transition}. */
public final class Rulebook {
    private Rulebook() {}

    public static Transition open(State state, RandomSource random) {
        Transition move = new Transition(state, random);
        Sculpting.begin(move);
        return move;
    }

    /** The command must have passed {@link Legality}. */
    public static Transition play(
            State state, Seat seat, BarbarossaCommand command, RandomSource random, RiddleFactory riddles) {
        Transition move = new Transition(state, random);
        if (command instanceof Sculpt sculpt) {
            Sculpting.sculpt(move, seat, sculpt, riddles);
        } else {
            decide(move, seat, command);
        }
        return move;
    }

    /** The seat must be awaited. */
    public static Transition timeOut(State state, Seat seat, RandomSource random) {
        Transition move = new Transition(state, random);
        decide(move, seat, TimeOuts.command(move, seat));
        return move;
    }

    /** The game must not be over. */
    public static Transition abort(State state) {
        Transition move = new Transition(state);
        Ending.abort(move);
        return move;
    }

    private static void decide(Transition move, Seat seat, BarbarossaCommand command) {
        if (command instanceof Roll) {
            Movement.roll(move, seat);
        } else if (command instanceof SpendGems spend) {
            Movement.spendGems(move, seat, spend.count());
        } else if (command instanceof AskLetter ask) {
            Asking.askLetter(move, seat, ask);
        } else if (command instanceof Ask ask) {
            Asking.ask(move, seat, ask);
        } else if (command instanceof Answer answer) {
            Asking.answer(move, seat, answer.answer());
        } else if (command instanceof Disallow) {
            Asking.disallow(move, seat);
        } else if (command instanceof Guess guess) {
            Guessing.guess(move, seat, guess);
        } else if (command instanceof Judge judge) {
            Guessing.judge(move, seat, judge.correct());
        } else if (command instanceof Curse) {
            Turns.curse(move, seat);
        } else if (command instanceof Done) {
            Turns.done(move, seat);
        } else {
            Leaving.resign(move, seat);
        }
    }
}
