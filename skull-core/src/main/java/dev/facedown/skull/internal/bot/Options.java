package dev.facedown.skull.internal.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullView.Phase;
import java.util.ArrayList;
import java.util.List;

/** Lists what a rival could have placed, bid or discarded. Only they have a view that says, so the bot works it out. */
final class Options {
    static final SkullCommand FLOWER = new SkullCommand.Place(Disc.FLOWER);
    static final SkullCommand SKULL = new SkullCommand.Place(Disc.SKULL);
    static final SkullCommand LAST_CHANCE = new SkullCommand.Place(Disc.LAST_CHANCE);
    static final SkullCommand PASS = new SkullCommand.Pass();
    static final SkullCommand DISCARD_SKULL = new SkullCommand.Discard(Disc.SKULL);
    static final List<SkullCommand> DISCARDS = List.of(new SkullCommand.Discard(Disc.FLOWER), DISCARD_SKULL);

    private Options() {}

    /** Returns an awaited player's legal commands, if their skull is in this place. */
    static List<SkullCommand> of(Position position, PlayerFacts player, SkullPlace skull) {
        if (position.phase == Phase.DISCARDING) {
            return DISCARDS;
        }
        List<SkullCommand> options = new ArrayList<>();
        if (position.phase == Phase.BIDDING) {
            options.add(PASS);
        } else {
            addPlacings(options, player, skull == SkullPlace.IN_HAND);
        }
        for (int bid = position.highBid + 1; bid <= position.discsOnMats && position.phase != Phase.OPENING; bid++) {
            options.add(new SkullCommand.Bid(bid));
        }
        return options;
    }

    private static void addPlacings(List<SkullCommand> options, PlayerFacts player, boolean holdsSkull) {
        int ownInHand = player.discs - player.placed + (player.lastChanceHeight > 0 ? 1 : 0);
        if (ownInHand > (holdsSkull ? 1 : 0)) {
            options.add(FLOWER);
        }
        if (holdsSkull && player.placed < SkullPlace.FOURTH.height) {
            options.add(SKULL);
        }
        if (player.holdsLastChance && player.lastChanceHeight == 0) {
            options.add(LAST_CHANCE);
        }
    }
}
