package dev.facedown.examples.embedding;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Reply;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Locale;

/** One turn of Barbarossa as Cho hears it: a question, her curse in the middle of it, and a secret guess. */
public final class BarbarossaRound {
    private BarbarossaRound() {}

    public static void main(String[] args) {
        var table = Barbarossa.table(3, BarbarossaRules.standard()).open();
        Seat ann = Seat.of(0);
        Seat bob = Seat.of(1);
        Seat cho = Seat.of(2);

        // Sculptures are numbered from 0 as they arrive, and the first player to finish starts.
        List<String> topics = List.of("kite", "snail", "anchor", "teapot", "bridge", "owl", "drum", "boot", "comb");
        for (int i = 0; i < topics.size(); i++) {
            table.submit(Seat.of(i / 3), new Sculpt(topics.get(i))).orThrow();
        }
        int teapot = 3;

        List<String> names = List.of("Ann", "Bob", "Cho");
        var narrator = Barbarossa.narrator(Locale.ENGLISH).withNames(seat -> names.get(seat.index()));
        table.subscribe(
                cho, table.version(), update -> narrator.tell(update, cho).forEach(System.out::println));

        table.submit(ann, new SpendGems(6)).orThrow(); // A whole lap, back to the question tile.
        table.submit(ann, new Ask(teapot, "Is it alive?")).orThrow();

        // Cho is not awaited, but her view offers a curse. Ann's question waits until it is over.
        System.out.println("Cho may: " + table.view(cho).choices());
        table.submit(cho, new Curse()).orThrow();
        table.submit(cho, new AskLetter(teapot, 1, From.START)).orThrow();
        table.submit(cho, new Done()).orThrow();

        table.submit(bob, new Answer(Reply.NO)).orThrow();
        table.submit(ann, new Guess(teapot, "Tea pot")).orThrow();
        table.submit(bob, new Judge(true)).orThrow();
    }
}
