package dev.facedown.examples.embedding;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullRules;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;

/**
 * A save is text. It can be restored at its last version or any earlier one, and a damaged one is refused with a code.
 */
public final class SaveAndResume {
    private SaveAndResume() {}

    public static void main(String[] args) {
        Seat ann = Seat.of(0);
        var table = Skull.table(3, SkullRules.standard()).open();
        table.submit(ann, new SkullCommand.Place(Disc.SKULL)).orThrow();
        table.submit(Seat.of(1), new SkullCommand.Place(Disc.FLOWER)).orThrow();

        String save = table.save(); // It holds every secret: never send it to a player.
        var resumed = Skull.restore(save).open();
        var earlier = Skull.restore(Save.of(save).withVersion(0)).open();

        System.out.println("resumed at version " + resumed.version() + " with "
                + resumed.view(ann).hand());
        System.out.println("rewound to version " + earlier.version() + " with "
                + earlier.view(ann).hand());

        try {
            Skull.restore(save.substring(0, save.length() - 10));
        } catch (SaveException damage) {
            System.out.println("refused: " + damage.code() + " at line " + damage.line());
        }
    }
}
