package dev.facedown.skull.internal.narration;

import static java.util.Objects.requireNonNull;

import dev.facedown.skull.Disc;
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
    private Labels() {}

    public static Message of(SkullCommand command) {
        if (requireNonNull(command, "command") instanceof Place place) {
            return label("place" + face(place.disc()));
        } else if (command instanceof Bid bid) {
            return label("bid", bid.count());
        } else if (command instanceof Flip flip) {
            return label("flip", flip.seat());
        } else if (command instanceof PickBlind pick) {
            return label("pickBlind", pick.position() + 1L);
        } else if (command instanceof Discard discard) {
            return label("discard" + face(discard.disc()));
        } else if (command instanceof NameStarter name) {
            return label("nameStarter", name.seat());
        }
        return label(command instanceof Pass ? "pass" : "resign");
    }

    /** Returns the end of a key that names a disc. */
    public static String face(Disc disc) {
        return switch (disc) {
            case FLOWER -> ".flower";
            case SKULL -> ".skull";
            case LAST_CHANCE -> ".lastChance";
        };
    }

    private static Message label(String key, Object... arguments) {
        return Message.of("skull.command." + key, arguments);
    }
}
