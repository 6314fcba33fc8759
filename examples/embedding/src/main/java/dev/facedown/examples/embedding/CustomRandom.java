package dev.facedown.examples.embedding;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullRules;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.security.SecureRandom;
import java.util.SplittableRandom;

/** Any generator can be a table's random source. The first draw of Skull picks who starts. */
public final class CustomRandom {
    private CustomRandom() {}

    public static void main(String[] args) {
        var generator = new SplittableRandom();
        RandomSource audited = bound -> {
            int drawn = generator.nextInt(bound);
            System.out.println("drew " + drawn + " of " + bound); // Draws are secrets: keep such a log from players.
            return drawn;
        };
        System.out.println("audited: " + starter(audited));
        byte[] secret = new byte[32]; // Make one for each game, and store it as you do the save.
        new SecureRandom().nextBytes(secret);
        System.out.println("keyed: " + starter(RandomSource.keyed(secret)));
        System.out.println("seeded: " + starter(RandomSource.seeded(7)));
        System.out.println("scripted: " + starter(RandomSource.scripted(2)));
    }

    private static Seat starter(RandomSource random) {
        var table = Skull.table(4, SkullRules.standard()).random(random).open();
        return table.view(Viewer.spectator()).starter();
    }
}
