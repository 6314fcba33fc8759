package dev.facedown.skull.internal.narration;

import static java.util.Objects.requireNonNull;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.table.Message;

/** What to write on each command's button. */
public final class Labels {
    private static final DiscKeys PLACE = new DiscKeys("skull.command.place");
    private static final DiscKeys DISCARD = new DiscKeys("skull.command.discard");

    private Labels() {}

    public static Message of(SkullCommand command) {
        if (requireNonNull(command, "command") instanceof Place place) {
            return Message.of(PLACE.of(place.disc()));
        } else if (command instanceof Bid bid) {
            return Message.of("skull.command.bid", bid.count());
        } else if (command instanceof Flip flip) {
            return Message.of("skull.command.flip", flip.seat());
        } else if (command instanceof PickBlind pick) {
            return Message.of("skull.command.pickBlind", pick.position() + 1L);
        } else if (command instanceof Discard discard) {
            return Message.of(DISCARD.of(discard.disc()));
        } else if (command instanceof NameStarter name) {
            return Message.of("skull.command.nameStarter", name.seat());
        }
        return Message.of(command instanceof Pass ? "skull.command.pass" : "skull.command.resign");
    }
}
