package dev.facedown.skull.internal.position;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays whole rounds at a real table, for every seat, and settles the draws. Each seat places one disc in a round,
 * and what the table sees does not depend on any face that stays hidden.
 */
final class Dealer {
    private final Table<SkullCommand, SkullEvent, SkullView> table;
    private final Seat favourite;
    private int nextDraw;

    /** The favourite is the seat that starts whenever that is drawn or named. */
    Dealer(int players, SkullRules rules, Seat favourite) {
        this.favourite = favourite;
        nextDraw = favourite.index();
        table = Skull.table(players, rules).random(bound -> nextDraw).open();
    }

    /** Plays a success. Unless the challenger starts, it takes a second flower, from this owner. */
    void win(Seat challenger, Seat flowerOwner) {
        place(null);
        challenge(challenger, 1, flowerOwner);
    }

    /** Plays a failure that costs this disc. Some seats may resign once the discs are down. */
    void lose(Seat challenger, Seat skullOwner, Disc disc, List<Seat> resigners) {
        // A draw indexes the row flowers, skull.
        nextDraw = disc == Disc.SKULL ? discs(challenger) - 1 : 0;
        place(skullOwner);
        resigners.forEach(this::resign);
        // A bid of everything spares the others their passes, from which bots would guess at their hands.
        challenge(challenger, board().discsOnMats(), skullOwner);
        Phase phase = board().phase();
        if (phase == Phase.PICKING) {
            send(skullOwner, new SkullCommand.PickBlind(0));
        } else if (phase == Phase.DISCARDING) {
            send(challenger, new SkullCommand.Discard(disc));
        } else if (phase == Phase.NAMING) {
            send(challenger, new SkullCommand.NameStarter(favourite));
        }
    }

    /** Plays a round whose high bidder resigns. Two more players are in, so a bid of 2 does not end the bidding. */
    void callOff(Seat quitter) {
        place(null);
        bid(quitter, 1);
        resign(quitter);
    }

    void resign(Seat seat) {
        send(seat, new SkullCommand.Resign());
    }

    /** All but the skull's owner place a flower if they can. Last Chance goes first, since playing it is public. */
    private void place(@Nullable Seat skullOwner) {
        for (Seat seat : table.awaiting()) {
            List<Disc> hand = table.view(seat).hand();
            Disc safest = hand.contains(Disc.LAST_CHANCE) ? Disc.LAST_CHANCE : hand.get(0);
            send(seat, new SkullCommand.Place(seat.equals(skullOwner) ? Disc.SKULL : safest));
        }
    }

    /** The challenger flips their own disc, and then this stack's if that has not settled the challenge. */
    private void challenge(Seat challenger, int leastBid, Seat stack) {
        bid(challenger, leastBid);
        while (board().phase() == Phase.BIDDING) {
            send(awaited(), new SkullCommand.Pass());
        }
        if (board().phase() == Phase.FLIPPING) {
            send(challenger, new SkullCommand.Flip(stack));
        }
    }

    /** Plays up to the challenger's bid, which is at least this high. */
    private void bid(Seat challenger, int least) {
        while (!awaited().equals(challenger)) {
            send(awaited(), board().highBid() == 0 ? new SkullCommand.Bid(1) : new SkullCommand.Pass());
        }
        send(challenger, new SkullCommand.Bid(Math.max(least, board().highBid() + 1)));
    }

    private void send(Seat seat, SkullCommand command) {
        table.submit(seat, command).orThrow();
    }

    private Seat awaited() {
        return table.awaiting().get(0);
    }

    private SkullView board() {
        return table.view(Viewer.spectator());
    }

    Seat starter() {
        return board().starter();
    }

    int discs(Seat seat) {
        return board().seat(seat).discs();
    }

    boolean ownsSkull(Seat seat) {
        return table.view(seat).hand().contains(Disc.SKULL);
    }

    boolean isIn(Seat seat) {
        return board().seat(seat).status() == SkullView.Status.IN;
    }

    Save save() {
        return Save.of(table.save());
    }
}
