package dev.facedown.barbarossa.bot;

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
 * @param questions what the "?" tile is worth to the bot now
 * @param letter what the dwarf is worth to it now
 */
record Route(BarbarossaView view, double questions, double letter) {
    private static final int DIE = 6;

    /** What a gem is worth as the game starts. At the end it is worth nothing. */
    private static final double GEM = 0.3;

    BarbarossaCommand move() {
        Player me = view.seat((Seat) view.viewer());
        BarbarossaCommand best = new BarbarossaCommand.Roll();
        double most = IntStream.rangeClosed(1, DIE)
                .mapToDouble(steps -> worth(ahead(me, steps)))
                .average()
                .orElseThrow();
        for (int gems = 1; gems <= Math.min(me.gems(), view.rules().ring().size()); gems++) {
            Tile tile = ahead(me, gems);
            double worth = worth(tile) - gems * gem();
            // Paying only to dodge a dragon could keep a table of stumped bots from ever ending its game.
            if (tile != Tile.GEM && worth > Math.max(most, 0)) {
                best = new BarbarossaCommand.SpendGems(gems);
                most = worth;
            }
        }
        return best;
    }

    private Tile ahead(Player player, int steps) {
        List<Tile> ring = view.rules().ring();
        return ring.get((player.tile() - 1 + steps) % ring.size());
    }

    private double worth(Tile tile) {
        return switch (tile) {
            case QUESTION -> questions;
            case DWARF -> letter;
            case GEM -> gem();
            case DRAGON -> -1;
            case GHOST -> -2;
        };
    }

    private double gem() {
        int lead = view.seats().stream().mapToInt(Player::score).max().orElseThrow();
        double played = Math.max(
                (double) lead / view.rules().goal(),
                (double) view.pegsUsed() / view.pegTable().size());
        return GEM * (1 - played);
    }
}
