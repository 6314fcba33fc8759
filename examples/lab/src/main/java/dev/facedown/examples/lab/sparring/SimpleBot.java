package dev.facedown.examples.lab.sparring;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.Bot;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Plays by the few fixed rules of a {@link SimpleStyle}. */
final class SimpleBot implements Bot<SkullCommand, SkullEvent, SkullView> {
    private final SimpleStyle style;
    private final Draws draws;
    private final List<Seat> skullsShown = new ArrayList<>();
    private Optional<Seat> justFailed = Optional.empty();

    SimpleBot(SimpleStyle style, Draws draws) {
        this.style = style;
        this.draws = draws;
    }

    @Override
    public void observe(SkullEvent event) {
        if (event instanceof SkullEvent.ChallengeFailed failed) {
            skullsShown.add(failed.skullOwner());
            justFailed = Optional.of(failed.challenger());
        } else if (event instanceof SkullEvent.ChallengeSucceeded) {
            justFailed = Optional.empty();
        }
    }

    @Override
    public Optional<SkullCommand> choose(SkullView view) {
        List<SkullCommand> legal = view.legalCommands();
        if (legal.size() <= 1) {
            return legal.stream().findFirst();
        }
        Player me = view.seat((Seat) view.viewer());
        BiddingRule rule = me.stack().contains(Optional.of(Disc.SKULL)) ? style.overASkull() : style.honest();
        return Optional.of(
                switch (view.phase()) {
                    case OPENING -> place(view, isInTheMood(view, me) ? style.moodPercent() : style.openingPercent());
                    case ADDING -> addOrOpen(rule, view, me);
                    case BIDDING -> rule.raiseOrPass(view, me, draws);
                    case FLIPPING -> flip(view, me);
                    case DISCARDING ->
                        new SkullCommand.Discard(
                                draws.withPercentChance(style.discardPercent()) ? Disc.SKULL : Disc.FLOWER);
                    case PICKING, NAMING, OVER -> draws.oneOf(legal);
                });
    }

    private boolean isInTheMood(SkullView view, Player me) {
        int matchPoint = view.rules().winsNeeded() - 1;
        return switch (style.mood()) {
            case NONE -> false;
            case RIVAL_COULD_WIN ->
                view.seats().stream().anyMatch(player -> player.wins() == matchPoint && !player.equals(me));
            case COULD_WIN -> me.wins() == matchPoint;
            case JUST_FAILED -> justFailed.equals(Optional.of(me.seat()));
            case FEW_DISCS -> me.discs() <= 2;
            case STARTS -> view.starter().equals(me.seat());
            case EVERY_OTHER_ROUND -> view.round() % 2 == 0;
        };
    }

    private SkullCommand addOrOpen(BiddingRule rule, SkullView view, Player me) {
        boolean onlyAnUnwantedSkull = style.addingPercent() == 0 && view.hand().equals(List.of(Disc.SKULL));
        return !onlyAnUnwantedSkull && rule.adds(view, me, draws)
                ? place(view, style.addingPercent())
                : rule.open(view, me, draws);
    }

    private SkullCommand place(SkullView view, int skullPercent) {
        // The hand is in order: flowers first, the skull last.
        List<Disc> hand = view.hand();
        return new SkullCommand.Place(hand.get(draws.withPercentChance(skullPercent) ? hand.size() - 1 : 0));
    }

    private SkullCommand flip(SkullView view, Player me) {
        List<SkullCommand> best = new ArrayList<>();
        int bestRank = Integer.MIN_VALUE;
        for (SkullCommand flip : view.legalCommands()) {
            Seat owner = ((SkullCommand.Flip) flip).seat();
            int rank = style.flipOrder().rank(view, me, view.seat(owner), Collections.frequency(skullsShown, owner));
            if (rank > bestRank) {
                bestRank = rank;
                best.clear();
            }
            if (rank == bestRank) {
                best.add(flip);
            }
        }
        return draws.oneOf(best);
    }
}
