package dev.facedown.examples.embedding;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullState;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;

/** States are immutable values, so a search can try many futures from one of them, with no table. */
public final class PureLayer {
    private static final int PLAYOUTS = 1_000;

    private PureLayer() {}

    public static void main(String[] args) {
        RandomSource random = RandomSource.seeded(1);
        Seat ann = Seat.of(0);
        SkullState start = Skull.start(3, SkullRules.standard(), random);

        for (Disc disc : List.of(Disc.FLOWER, Disc.SKULL)) {
            SkullState placed = start.play(ann, new SkullCommand.Place(disc), random)
                    .orThrow()
                    .state();
            int wins = 0;
            for (int i = 0; i < PLAYOUTS; i++) {
                wins += placed.playOut(random).winners().contains(ann) ? 1 : 0;
            }
            System.out.println("opening with a " + disc + " won " + wins + " of " + PLAYOUTS + " random games");
        }
    }
}
