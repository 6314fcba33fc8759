package dev.facedown.examples.lab.sparring;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Player;
import java.util.List;

/**
 * When a simple player stops adding, and how they bid.
 *
 * @param addPercent how often they add a disc, until they have placed {@code mostPlaced}
 * @param raisePercent how often they raise, where that stays within their limit
 * @param toStopAWin how far they pass their limit when the high bidder could win the game
 */
record BiddingRule(
        int addPercent, int mostPlaced, Limit limit, Size opening, Size raise, int raisePercent, int toStopAWin) {

    /** The most that a player cares to bid. */
    interface Limit {
        int of(SkullView view, Player me);
    }

    /** How far towards their limit a bid goes. */
    enum Size {
        LEAST,
        OWN_STACK,
        UP_TO_TWO_MORE,
        ANY,
        LIMIT
    }

    static BiddingRule honest(Draws draws) {
        return draw(draws, draws.habitPercent(4, 65), size(draws, 25));
    }

    /** With their own skull down, most players open low and never raise. */
    static BiddingRule overASkull(Draws draws) {
        return draw(draws, draws.habitPercent(60, 10), size(draws, 60));
    }

    private static BiddingRule draw(Draws draws, int raisePercent, Size opening) {
        return new BiddingRule(
                draws.habitPercent(22, 30),
                draws.oneOf(List.of(2, 2, 3, 4, 4)),
                limit(draws),
                opening,
                size(draws, 55),
                raisePercent,
                draws.withPercentChance(25) ? draws.between(1, 4) : 0);
    }

    private static Size size(Draws draws, int leastPercent) {
        return draws.withPercentChance(leastPercent) ? Size.LEAST : draws.oneOf(List.of(Size.values()));
    }

    private static Limit limit(Draws draws) {
        int extra = draws.between(0, 3);
        int percent = draws.between(30, 90);
        return draws.oneOf(List.of(
                (view, me) -> me.placed() + extra,
                (view, me) -> me.placed() + (extra + 1) / 2,
                (view, me) -> 2 + extra,
                (view, me) -> view.discsOnMats() * percent / 100,
                (view, me) -> me.placed() + (view.discsOnMats() - me.placed()) * (percent - 10) / 100,
                (view, me) -> view.discsOnMats() - extra * 2 / 3,
                (view, me) -> me.placed() + extra / 2 + othersBidOn(view, me)));
    }

    private static int othersBidOn(SkullView view, Player me) {
        return view.seats().stream()
                .filter(player -> player.bid() > 0 && !player.seat().equals(me.seat()))
                .mapToInt(Player::placed)
                .sum();
    }

    boolean adds(SkullView view, Player me, Draws draws) {
        return !view.hand().isEmpty() && me.placed() < mostPlaced && draws.withPercentChance(addPercent);
    }

    SkullCommand open(SkullView view, Player me, Draws draws) {
        return bid(opening, view, me, Math.max(1, limit.of(view, me)), draws);
    }

    SkullCommand raiseOrPass(SkullView view, Player me, Draws draws) {
        boolean couldWin = view.seat(view.highBidder().orElseThrow()).wins()
                == view.rules().winsNeeded() - 1;
        int most = limit.of(view, me) + (couldWin ? toStopAWin : 0);
        return most > view.highBid() && draws.withPercentChance(raisePercent)
                ? bid(raise, view, me, most, draws)
                : new SkullCommand.Pass();
    }

    private static SkullCommand bid(Size size, SkullView view, Player me, int limit, Draws draws) {
        int least = view.highBid() + 1;
        int most = Math.min(limit, view.discsOnMats());
        return new SkullCommand.Bid(
                switch (size) {
                    case LEAST -> least;
                    case OWN_STACK -> Math.max(least, me.placed());
                    case UP_TO_TWO_MORE -> draws.between(least, Math.min(most, least + 1));
                    case ANY -> draws.between(least, most);
                    case LIMIT -> most;
                });
    }
}
