package dev.facedown.skull.internal.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What everyone knows of a game, followed event by event. A view would do for the bot's own turn, but the bot also
 * judges each rival's move in the position in which it was made. It reads no hidden face, even if an event has one.
 */
public final class Position {
    public static final int STANCES = 5;

    final SkullRules rules;
    private final PlayerFacts[] players;
    private int round;
    Phase phase = Phase.OPENING;
    Seat starter = Seat.of(0);
    int discsOnMats;
    int highBid;

    @Nullable
    PlayerFacts firstBidder;

    @Nullable
    PlayerFacts highBidder;

    /** Makes the position before a game's first event. */
    public Position(int playerCount, SkullRules rules) {
        this.rules = rules;
        players = new PlayerFacts[playerCount];
        for (int seat = 0; seat < playerCount; seat++) {
            players[seat] = new PlayerFacts(Seat.of(seat), rules.winsNeeded());
        }
    }

    /** Makes a view's position, for a bot that has missed events. */
    Position(SkullView view) {
        rules = view.rules();
        players = view.seats().stream()
                .map(player -> new PlayerFacts(view, player))
                .toArray(PlayerFacts[]::new);
        round = view.round();
        phase = view.phase();
        starter = view.starter();
        discsOnMats = view.discsOnMats();
        view.bids().forEach(this::onBid);
    }

    public void apply(SkullEvent event) {
        if (event instanceof SkullEvent.TurnBegan turn) {
            phase = turn.phase();
        } else if (event instanceof SkullEvent.DiscPlaced placed) {
            onPlace(of(placed.seat()), placed.disc());
        } else if (event instanceof SkullEvent.BidMade bid) {
            onBid(bid);
        } else if (event instanceof SkullEvent.Passed passed) {
            of(passed.seat()).passed = true;
        } else if (event instanceof SkullEvent.DiscFlipped flipped) {
            of(flipped.owner()).onFlip(flipped.disc());
        } else if (event instanceof SkullEvent.RoundStarted started) {
            onRoundStarted(started);
        } else if (event instanceof SkullEvent.ChallengeSucceeded success) {
            of(success.challenger()).winsToMatchPoint = rules.winsNeeded() - success.wins() - 1;
        } else if (event instanceof SkullEvent.DiscLost lost) {
            of(lost.seat()).onLoss(lost.discsLeft(), phase == Phase.DISCARDING);
        } else if (event instanceof SkullEvent.LastChanceGiven given) {
            of(given.seat()).holdsLastChance = true;
        } else if (event instanceof SkullEvent.LastChanceReturned returned) {
            of(returned.seat()).onLastChanceReturned();
        } else if (event instanceof SkullEvent.PlayerEliminated out) {
            of(out.seat()).in = false;
        } else if (event instanceof SkullEvent.PlayerResigned out) {
            of(out.seat()).in = false;
        }
    }

    private void onRoundStarted(SkullEvent.RoundStarted started) {
        for (PlayerFacts player : players) {
            player.onRoundStarted();
        }
        phase = Phase.OPENING;
        round = started.round();
        starter = started.starter();
        discsOnMats = 0;
        highBid = 0;
        firstBidder = null;
        highBidder = null;
    }

    private void onPlace(PlayerFacts player, Optional<Disc> disc) {
        discsOnMats++;
        player.placed++;
        if (player.holdsLastChance && disc.equals(Optional.of(Disc.LAST_CHANCE))) {
            player.lastChanceHeight = player.placed;
        }
    }

    private void onBid(SkullEvent.BidMade bid) {
        highBidder = of(bid.seat());
        highBidder.bid = bid.count();
        highBidder.bidsMade++;
        highBid = bid.count();
        firstBidder = firstBidder == null ? highBidder : firstBidder;
    }

    /** Returns whether this is the view's position. */
    boolean matches(SkullView view) {
        List<SkullView.Player> seats = view.seats();
        return round == view.round()
                && phase == view.phase()
                && rules.equals(view.rules())
                && seats.size() == players.length
                && seats.stream().allMatch(player -> of(player.seat()).matches(player, rules));
    }

    public PlayerFacts of(Seat seat) {
        return players[seat.index()];
    }

    public int playerCount() {
        return players.length;
    }

    List<PlayerFacts> players() {
        return Arrays.asList(players);
    }

    public Phase phase() {
        return phase;
    }

    public int discsOnMats() {
        return discsOnMats;
    }

    public int highBid() {
        return highBid;
    }

    /** Returns who made the high bid, or this player before the first. */
    public PlayerFacts highBidderOr(PlayerFacts player) {
        return highBidder == null ? player : highBidder;
    }

    /** Returns the seat and then, clockwise, everyone else who is in or has left discs on the mat. */
    public List<PlayerFacts> clockwiseFrom(Seat seat) {
        List<PlayerFacts> clockwise = new ArrayList<>(players.length);
        for (int step = 0; step < players.length; step++) {
            PlayerFacts player = players[(seat.index() + step) % players.length];
            if (step == 0 || player.in || (player.placed > 0 && phase != Phase.OPENING)) {
                clockwise.add(player);
            }
        }
        return clockwise;
    }

    /** Returns the others who have a face-down disc, clockwise from a challenger. */
    List<PlayerFacts> flippableBy(Seat challenger) {
        return clockwiseFrom(challenger).stream()
                .skip(1)
                .filter(rival -> rival.faceDown() > 0)
                .toList();
    }

    /** Returns 0 for a player yet to speak, 1 passed without a bid, 2 outbid, 3 high bidder, 4 bid and then passed. */
    public int stance(PlayerFacts player) {
        if (player.passed || !player.in) {
            return player.bid > 0 ? 4 : 1;
        }
        return player.bid == 0 ? 0 : player.bid < highBid ? 2 : 3;
    }
}
