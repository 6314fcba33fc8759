package dev.facedown.skull.internal.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView.Phase;
import java.util.Arrays;
import java.util.List;

/** Counts every player's habits from public events, so seats may share one. */
public final class Habits {
    private final HabitCounts[] seats;

    public Habits(int players) {
        seats = new HabitCounts[players];
        Arrays.setAll(seats, seat -> new HabitCounts());
    }

    HabitCounts of(PlayerFacts player) {
        return seats[player.seat.index()];
    }

    /** Takes an event, and the position in which it happened. */
    public void observe(SkullEvent event, Position before) {
        if (event instanceof SkullEvent.DiscPlaced placed && before.phase == Phase.ADDING) {
            of(before.of(placed.seat())).tally(Habit.ADDS, true);
        } else if (event instanceof SkullEvent.BidMade bid) {
            onBid(before.of(bid.seat()), bid.count(), before);
        } else if (event instanceof SkullEvent.Passed passed) {
            PlayerFacts player = before.of(passed.seat());
            of(player).tally(raising(player, before), false);
        } else if (event instanceof SkullEvent.DiscFlipped flipped) {
            onFlip(flipped, before);
        }
    }

    private static Habit raising(PlayerFacts player, Position before) {
        return before.highBid <= player.placed ? Habit.RAISES_A_LOW_BID : Habit.RAISES_A_HIGH_BID;
    }

    private void onBid(PlayerFacts bidder, int count, Position before) {
        HabitCounts counts = of(bidder);
        if (before.highBid > 0) {
            counts.tally(raising(bidder, before), true);
        } else {
            counts.tally(Habit.OPENS_AT_ONE, count == 1);
            if (bidder.placed < bidder.discs) {
                counts.tally(Habit.ADDS, false);
            }
        }
        if (before.discsOnMats > before.highBid + 1) {
            counts.tally(Habit.JUMPS, count > Math.max(before.highBid, bidder.placed) + 1);
            counts.tally(Habit.BIDS_EVERYTHING, count == before.discsOnMats);
        }
    }

    private void onFlip(SkullEvent.DiscFlipped flip, Position before) {
        PlayerFacts owner = before.of(flip.owner());
        boolean skull = flip.disc() == Disc.SKULL;
        if (owner.sureFlowers() == 0) {
            of(owner).tally(Habit.skullAt(owner.faceDown(), owner), skull);
            of(owner).tally(Habit.SHOWS_A_SKULL, skull);
        }
        if (!flip.owner().equals(flip.challenger())) {
            onChoiceOfStack(of(before.of(flip.challenger())), owner, before.flippableBy(flip.challenger()));
        } else if (skull || owner.faceDown() == 1) {
            of(owner).tally(Habit.BLUFFS, skull);
        }
    }

    private static void onChoiceOfStack(HabitCounts challenger, PlayerFacts chosen, List<PlayerFacts> stacks) {
        if (stacks.size() > 1) {
            challenger.tally(Habit.FLIPS_CLOCKWISE, chosen.equals(stacks.get(0)));
        }
        if (stacks.stream().anyMatch(other -> (other.bid > 0) != (chosen.bid > 0))) {
            challenger.tally(Habit.FLIPS_BIDDERS, chosen.bid > 0);
        }
    }
}
