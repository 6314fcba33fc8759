package dev.facedown.examples.embedding;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullEvent;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Seat;
import java.util.Locale;
import java.util.ResourceBundle;

/** Adds a language to Skull with a file of the host's own, and hands a client a sentence to word itself. */
public class OwnMessages {
    public static void main(String[] args) {
        ResourceBundle french = ResourceBundle.getBundle("messages", Locale.FRENCH);
        Narrator<SkullEvent> narrator = Skull.narrator(Locale.FRENCH).withMessages(french);

        SkullEvent bid = new SkullEvent.BidMade(Seat.of(1), 3);
        System.out.println(narrator.tell(bid, Seat.of(0)));
        System.out.println(narrator.tell(bid, Seat.of(1)));
        System.out.println(narrator.tell(new SkullEvent.Passed(Seat.of(1)), Seat.of(1))); // The file lacks this one.

        Message message = narrator.message(bid, Seat.of(0));
        System.out.println(Skull.type().json().writeMessage(message));
    }
}
