package dev.facedown.examples.embedding;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.Resign;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAsked;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;

/** A host takes an abusive question out of a live game of Barbarossa, and then everything that its author wrote. */
public final class ErasingText {
    private ErasingText() {}

    public static void main(String[] args) {
        var table = Barbarossa.table(3, BarbarossaRules.standard()).open();
        Seat ann = Seat.of(0);
        List<String> topics = List.of("kite", "snail", "anchor", "teapot", "bridge", "owl", "drum", "boot", "comb");
        for (int i = 0; i < topics.size(); i++) {
            table.submit(Seat.of(i / 3), new Sculpt(topics.get(i))).orThrow();
        }
        table.submit(ann, new SpendGems(6)).orThrow();
        String reported = "Is it as ugly as you?";
        table.submit(ann, new Ask(3, reported)).orThrow();

        table.subscribe(Viewer.spectator(), update -> {
            if (update.erased()) {
                System.out.println("version " + update.version() + " tells clients to drop their text");
            }
        });

        Save save = Save.of(table.save());
        for (var update : table.updatesSince(Viewer.spectator(), -1)) {
            if (update.events().stream()
                    .anyMatch(e -> e instanceof QuestionAsked q && q.text().equals(reported))) {
                save = Barbarossa.eraseVersion(save, update.version());
            }
        }
        // If the table has a store, write the erased lines there first, in one transaction.
        table.catchUp(save.text().lines().toList()); // The table drops the text, and tells its listeners.

        String question = table.view(ann).waitingQuestion().orElseThrow().text();
        System.out.println("version " + table.version() + " asks " + question);

        try {
            Barbarossa.erase(save, ann);
        } catch (IllegalStateException refusal) {
            System.out.println("refused: " + refusal.getMessage());
        }

        table.submit(ann, new Resign()).orThrow(); // Her sculptures leave the stage.
        Save erased = Barbarossa.erase(Save.of(table.save()), ann);
        table.catchUp(erased.text().lines().toList());

        List<String> hers =
                table.view(ann).riddles().stream().map(Riddle::topic).toList();
        System.out.println("her topics are " + String.join(" ", hers) + ", and play goes on with " + table.awaiting());
    }
}
