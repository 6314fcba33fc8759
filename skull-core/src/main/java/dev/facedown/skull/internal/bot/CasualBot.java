package dev.facedown.skull.internal.bot;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;

/**
 * Plays by rules of thumb. In each round it picks one of two lines at random: place flowers and bid honestly, or place
 * the skull and bid to lure a rival into flipping it. It stores no plan, because its own stack shows which line it is
 * on. {@link SkullOdds} estimates where the rivals' skulls are.
 */
public final class CasualBot implements Bot<SkullCommand, SkullEvent, SkullView> {
    private final RandomSource random;
    private final SkullOdds odds = new SkullOdds();

    public CasualBot(RandomSource random) {
        this.random = random;
    }

    @Override
    public void observe(SkullEvent event) {
        odds.observe(event);
    }

    @Override
    public Optional<SkullCommand> choose(SkullView view) {
        List<SkullCommand> legal = view.legalCommands();
        if (legal.size() <= 1) {
            return legal.stream().findFirst();
        }
        Player me = view.seat((Seat) view.viewer());
        return Optional.of(
                switch (view.phase()) {
                    case OPENING -> place(view, me, Math.max(rivalCanWin(view, me) ? 65 : 30, odds.topBidPercent()));
                    case ADDING -> add(view, me);
                    case BIDDING -> raiseOrPass(view, me);
                    case FLIPPING ->
                        legal.stream()
                                .max(comparingDouble(flip -> odds.flowerOnTopChance(view.seat(((Flip) flip).seat()))))
                                .orElseThrow();
                    // Without the skull it threatens nobody, so it keeps the skull until it is down to two discs.
                    case DISCARDING -> new Discard(me.discs() > 2 || withPercentChance(50) ? Disc.FLOWER : Disc.SKULL);
                    case NAMING ->
                        legal.stream()
                                .min(comparingInt(name ->
                                        view.seat(((NameStarter) name).seat()).wins()))
                                .orElseThrow();
                    case PICKING, OVER -> legal.get(random.nextInt(legal.size()));
                });
    }

    private SkullCommand place(SkullView view, Player me, int skullPercent) {
        List<Disc> hand = view.hand();
        // The hand is in order: flowers first, the skull last.
        return new Place(hand.get(!hasSkullDown(me) && withPercentChance(skullPercent) ? hand.size() - 1 : 0));
    }

    private SkullCommand add(SkullView view, Player me) {
        boolean canPlace = !view.hand().isEmpty();
        if (hasSkullDown(me)) {
            return canPlace && (me.discs() == 1 || withPercentChance(60)) ? place(view, me, 0) : new Bid(baitBid(view));
        }
        if (canPlace && withPercentChance(me.placed() == 1 ? 45 : 30)) {
            return place(view, me, 20);
        }
        return new Bid(honestBid(view, me, 0.5));
    }

    /** Mostly 1, which is easily outbid. Sometimes one below the maximum, so that any raise must flip the skull. */
    private int baitBid(SkullView view) {
        return view.discsOnMats() > 1 && withPercentChance(15) ? view.discsOnMats() - 1 : 1;
    }

    private SkullCommand raiseOrPass(SkullView view, Player me) {
        int raise = view.highBid() + 1;
        if (hasSkullDown(me)) {
            boolean lure = me.discs() > 2
                    && raise <= view.discsOnMats() / 2
                    && hasRivalLeft(view, me)
                    && withPercentChance(35);
            return lure ? new Bid(raise) : new Pass();
        }
        // A lost disc or two is bearable; letting the high bidder win the game is not.
        boolean mustStop = isAtMatchPoint(view, view.seat(view.highBidder().orElseThrow()));
        double leastChance = mustStop ? 0.25 : me.discs() > 2 ? 0.4 : 0.6;
        return odds.bidSuccessChance(view, me, raise) >= leastChance
                ? new Bid(Math.max(raise, honestBid(view, me, 0.7)))
                : new Pass();
    }

    /** Returns the highest bid that succeeds with at least this chance, and at least the size of its own stack. */
    private int honestBid(SkullView view, Player me, double leastChance) {
        int bid = me.placed();
        while (bid < view.discsOnMats() && odds.bidSuccessChance(view, me, bid + 1) >= leastChance) {
            bid++;
        }
        return bid;
    }

    private static boolean hasSkullDown(Player me) {
        return me.stack().contains(Optional.of(Disc.SKULL));
    }

    private static boolean hasRivalLeft(SkullView view, Player me) {
        return rivals(view, me).stream().anyMatch(rival -> !rival.hasPassed());
    }

    private static boolean rivalCanWin(SkullView view, Player me) {
        return rivals(view, me).stream().anyMatch(rival -> isAtMatchPoint(view, rival));
    }

    private static List<Player> rivals(SkullView view, Player me) {
        return view.seats().stream()
                .filter(player ->
                        player.status() == SkullView.Status.IN && !player.seat().equals(me.seat()))
                .toList();
    }

    private static boolean isAtMatchPoint(SkullView view, Player player) {
        return player.wins() == view.rules().winsNeeded() - 1;
    }

    private boolean withPercentChance(int chance) {
        return random.nextInt(100) < chance;
    }
}
