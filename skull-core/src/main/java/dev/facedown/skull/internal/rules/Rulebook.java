package dev.facedown.skull.internal.rules;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.CommandList;
import dev.facedown.skull.internal.state.State;
import dev.facedown.skull.internal.state.Transition;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;

/** The rules' entry points. Each hands its move, or its moves, to the class for that phase. */
public final class Rulebook {

    private Rulebook() {}

    public static Transition open(State state, RandomSource random) {
        Transition move = new Transition(state, random);
        Rounds.startFirst(move);
        return move;
    }

    /** The command must have passed {@link Legality}. */
    public static Transition play(State state, Seat seat, SkullCommand command, RandomSource random) {
        Transition move = new Transition(state, random);
        decide(move, seat, command);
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
        Ending.end(move, Outcome.ABORTED);
        return move;
    }

    /** Plays listed commands at random until the game ends, all on one board. Being listed, they need no check. */
    public static Outcome playOut(State state, RandomSource random) {
        Transition game = Transition.withoutEvents(state, random);
        RandomSource choices = RandomSource.checked(random);
        Board board = game.board();
        while (!board.awaitsNobody()) {
            Seat seat = board.firstAwaited();
            CommandList legal = LegalCommands.inTurn(board, seat, game.secrets(seat));
            decide(game, seat, legal.get(choices.nextInt(legal.size())));
        }
        return board.outcome()
                .orElseThrow(() -> new IllegalStateException("the state is midway through a move, and awaits nobody"));
    }

    private static void decide(Transition move, Seat seat, SkullCommand command) {
        if (command instanceof Place place) {
            Placing.place(move, seat, place.disc());
        } else if (command instanceof Bid bid) {
            Bidding.bid(move, seat, bid.count());
        } else if (command instanceof Pass) {
            Bidding.pass(move, seat);
        } else if (command instanceof Flip flip) {
            Challenge.flip(move, flip.seat());
        } else if (command instanceof PickBlind pick) {
            Loss.pickBlind(move, seat, pick.position());
        } else if (command instanceof Discard discard) {
            Loss.lose(move, discard.disc());
        } else if (command instanceof NameStarter name) {
            Rounds.nameStarter(move, seat, name.seat());
        } else {
            Leaving.resign(move, seat);
        }
    }
}
