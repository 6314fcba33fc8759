package dev.facedown.examples.terminal.skull;

import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Narrator;
import java.util.ArrayList;
import java.util.List;

/** Lists how to type each of a view's legal commands. */
record SkullMoveMenu(SkullView view, Seating seating, Narrator<?> narrator) {
    Grid grid() {
        Grid moves = new Grid();
        List<Integer> bids = new ArrayList<>();
        List<Integer> positions = new ArrayList<>();
        for (SkullCommand command : view.legalCommands()) {
            if (command instanceof Place place) {
                moves.row(typed(place.disc()), label(command));
            } else if (command instanceof Discard discard) {
                moves.row(typed(discard.disc()), label(command));
            } else if (command instanceof Pass) {
                moves.row(
                        SkullWord.PASS.shownIn(seating.language()),
                        seating.language().say("skull.menu.pass"));
            } else if (command instanceof Flip flip) {
                moves.row("" + Seating.number(flip.seat()), label(command));
            } else if (command instanceof NameStarter starter) {
                moves.row("" + Seating.number(starter.seat()), label(command));
            } else if (command instanceof Bid bid) {
                bids.add(bid.count());
            } else if (command instanceof PickBlind pick) {
                positions.add(pick.position() + 1);
            }
        }
        addRange(moves, bids, seating.language().say("skull.menu.bid"));
        addRange(moves, positions, seating.language().say("skull.menu.pick"));
        return moves;
    }

    private void addRange(Grid moves, List<Integer> numbers, String label) {
        if (!numbers.isEmpty()) {
            moves.row(seating.language().range(numbers.get(0), numbers.get(numbers.size() - 1)), label);
        }
    }

    private String typed(Disc disc) {
        return SkullWord.of(disc).shownIn(seating.language());
    }

    private String label(SkullCommand command) {
        return narrator.say(Skull.type().label(command));
    }
}
