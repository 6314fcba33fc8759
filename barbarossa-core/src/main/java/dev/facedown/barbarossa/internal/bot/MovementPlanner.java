package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.BarbarossaView.Player;
import dev.facedown.barbarossa.Tile;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses between the die and gems, by what each tile is worth in points.
 *
 * @param questionPoints what the "?" tile is worth to the bot now
 * @param letterPoints what the dwarf is worth to it now
 */
record MovementPlanner(BarbarossaView view, double questionPoints, double letterPoints) {
    private static final int DIE_FACES = 6;

    /** What a gem is worth as the game starts. At the end it is worth nothing. */
    private static final double GEM_POINTS = 0.3;

    BarbarossaCommand move() {
        Player me = view.seat((Seat) view.viewer());
        BarbarossaCommand best = new BarbarossaCommand.Roll();
        double most = IntStream.rangeClosed(1, DIE_FACES)
                .mapToDouble(steps -> points(ahead(me, steps)))
                .average()
                .getAsDouble();
        for (int gems = 1; gems <= Math.min(me.gems(), view.rules().ring().size()); gems++) {
            Tile tile = ahead(me, gems);
            double points = points(tile) - gems * gemPoints();
            // Never pay just to avoid a dragon or ghost: bots that can solve nothing need those to end the game.
            if (tile != Tile.GEM && points > Math.max(most, 0)) {
                best = new BarbarossaCommand.SpendGems(gems);
                most = points;
            }
        }
        return best;
    }

    private Tile ahead(Player player, int steps) {
        List<Tile> ring = view.rules().ring();
        return ring.get((player.tile() - 1 + steps) % ring.size());
    }

    private double points(Tile tile) {
        return switch (tile) {
            case QUESTION -> questionPoints;
            case DWARF -> letterPoints;
            case GEM -> gemPoints();
            case DRAGON -> -1;
            case GHOST -> -2;
        };
    }

    private double gemPoints() {
        int lead = Integer.MIN_VALUE;
        for (Player player : view.seats()) {
            lead = Math.max(lead, player.score());
        }
        double progress = Math.max(
                (double) lead / view.rules().goal(),
                (double) view.pegsUsed() / view.pegTable().size());
        return GEM_POINTS * (1 - progress);
    }
}
