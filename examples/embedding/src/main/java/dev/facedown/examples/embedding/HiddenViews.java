package dev.facedown.examples.embedding;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Locale;

/** Every viewer hears of every move, with only their own secrets. An illegal move is a result, not an exception. */
public final class HiddenViews {
    private HiddenViews() {}

    public static void main(String[] args) {
        Seat ann = Seat.of(0);
        Seat bob = Seat.of(1);
        List<String> names = List.of("Ann", "Bob", "Cho");
        var narrator = Skull.narrator(Locale.ENGLISH).withNames(seat -> names.get(seat.index()));
        var table = Skull.table(3, SkullRules.builder().starter(ann).build()).open();

        for (Viewer viewer : List.of(ann, bob, Viewer.spectator())) {
            table.subscribe(viewer, table.version(), update -> {
                var stack = update.view().seat(ann).stack();
                System.out.println(viewer + " hears " + narrator.tell(update, viewer) + " and sees " + stack);
            });
        }
        table.submit(ann, new SkullCommand.Place(Disc.SKULL)).orThrow();

        Result<SkullEvent> result = table.submit(bob, new SkullCommand.Bid(1));
        if (result instanceof Result.Rejected<SkullEvent> rejected) {
            System.out.println(rejected.reason().code() + ": " + narrator.explain(rejected.reason()));
        }
    }
}
