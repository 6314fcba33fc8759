package dev.facedown.examples.lab.sparring;

import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Player;
import java.util.List;

/**
 * The rules of thumb of one {@link SimpleBot}. Each percentage is how often it takes the skull.
 *
 * @param mood when it opens with the skull as often as {@code moodPercent} instead
 */
record SimpleStyle(
        int openingPercent,
        Mood mood,
        int moodPercent,
        int addingPercent,
        int discardPercent,
        BiddingRule honest,
        BiddingRule overASkull,
        FlipOrder flipOrder) {

    enum Mood {
        NONE,
        RIVAL_COULD_WIN,
        COULD_WIN,
        JUST_FAILED,
        FEW_DISCS,
        STARTS,
        EVERY_OTHER_ROUND
    }

    /** The stack that ranks highest is flipped. */
    enum FlipOrder {
        ANY,
        CLOCKWISE,
        ANTICLOCKWISE,
        BY_SEAT,
        TALLEST,
        SHORTEST,
        TOPS_FIRST,
        BIDDERS,
        PASSERS,
        MOST_DISCS,
        FEWEST_DISCS,
        FEWEST_SKULLS_SHOWN;

        int rank(SkullView view, Player me, Player owner, int skullsShown) {
            int clockwise = Math.floorMod(
                    owner.seat().index() - me.seat().index(), view.rules().maxPlayers());
            return switch (this) {
                case ANY -> 0;
                case CLOCKWISE -> -clockwise;
                case ANTICLOCKWISE -> clockwise;
                case BY_SEAT -> -owner.seat().index();
                case TALLEST -> owner.placed();
                case SHORTEST -> -owner.placed();
                case TOPS_FIRST -> -owner.flipped();
                case BIDDERS -> owner.bid();
                case PASSERS -> -owner.bid();
                case MOST_DISCS -> owner.discs();
                case FEWEST_DISCS -> -owner.discs();
                case FEWEST_SKULLS_SHOWN -> -skullsShown;
            };
        }
    }

    static SimpleStyle draw(Draws draws) {
        int opening = draws.withPercentChance(35) ? draws.between(15, 50) : draws.habitPercent(22, 10);
        BiddingRule honest = BiddingRule.honest(draws);
        return new SimpleStyle(
                opening,
                draws.withPercentChance(55) ? Mood.NONE : draws.oneOf(List.of(Mood.values())),
                draws.habitPercent(25, 45),
                draws.withPercentChance(35) ? opening : draws.habitPercent(35, 15),
                draws.habitPercent(50, 20),
                honest,
                draws.withPercentChance(12) ? honest : BiddingRule.overASkull(draws),
                draws.withPercentChance(15) ? FlipOrder.ANY : draws.oneOf(List.of(FlipOrder.values())));
    }
}
