package dev.facedown.examples.lab.skull;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.Bot;
import dev.facedown.table.Seat;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A simple strategy that might exploit a bot. Where it does not apply, a fallback bot chooses the move. */
enum FixedHabit {
    NEVER_A_SKULL("never a skull"),
    ALWAYS_A_SKULL("always a skull"),
    TOP_BID("always the top bid"),
    NEVER_BIDS("never bids"),
    SKULL_THEN_BAIT("skull then a bait bid"),
    TRUSTS_BIDDERS("trusts every bidder"),
    SKULL_THEN_PASS("skull then pass"),
    RAISES_BY_ONE("always raises by one");

    private static final SkullCommand FLOWER = new Place(Disc.FLOWER);
    private static final SkullCommand SKULL = new Place(Disc.SKULL);
    private static final SkullCommand PASS = new Pass();

    private final String title;

    FixedHabit(String title) {
        this.title = title;
    }

    BotKind withFallback(BotKind fallback) {
        return new BotKind(
                title + ", else " + fallback.name(),
                random -> new HabitBot(this, fallback.factory().apply(random)));
    }

    /** Returns the commands that this habit prefers to the usual one, best first, legal or not. */
    private List<SkullCommand> preferredCommands(SkullView view, SkullCommand usual) {
        Player me = view.seat((Seat) view.viewer());
        SkullCommand lowest = new Bid(view.highBid() + 1);
        boolean trapIsSet = me.stack().contains(Optional.of(Disc.SKULL));
        return switch (this) {
            case NEVER_A_SKULL ->
                usual.equals(SKULL) ? List.of(FLOWER, new Place(Disc.LAST_CHANCE), lowest) : List.of();
            case ALWAYS_A_SKULL -> List.of(SKULL);
            case TOP_BID -> List.of(new Bid(view.discsOnMats()));
            case NEVER_BIDS -> usual instanceof Bid ? List.of(PASS, FLOWER, SKULL, lowest) : List.of();
            case SKULL_THEN_BAIT -> trapIsSet ? List.of(me.bid() == 0 ? lowest : PASS) : List.of(SKULL);
            case SKULL_THEN_PASS -> List.of(SKULL, PASS);
            case RAISES_BY_ONE -> List.of(lowest);
            case TRUSTS_BIDDERS -> {
                List<Player> bidders = view.seats().stream()
                        .filter(player -> player.bid() > 0 && !player.equals(me))
                        .sorted(Comparator.comparingInt(Player::bid).reversed())
                        .toList();
                int trusted =
                        me.placed() + bidders.stream().mapToInt(Player::placed).sum();
                yield view.phase() == Phase.BIDDING && !trapIsSet && view.highBid() < trusted
                        ? List.of(lowest)
                        : bidders.stream()
                                .<SkullCommand>map(bidder -> new Flip(bidder.seat()))
                                .toList();
            }
        };
    }

    private record HabitBot(FixedHabit habit, Bot<SkullCommand, SkullEvent, SkullView> fallback)
            implements Bot<SkullCommand, SkullEvent, SkullView> {
        @Override
        public void observe(SkullEvent event) {
            fallback.observe(event);
        }

        @Override
        public Optional<SkullCommand> choose(SkullView view) {
            return fallback.choose(view)
                    .map(usual -> habit.preferredCommands(view, usual).stream()
                            .filter(view.legalCommands()::contains)
                            .findFirst()
                            .orElse(usual));
        }
    }
}
