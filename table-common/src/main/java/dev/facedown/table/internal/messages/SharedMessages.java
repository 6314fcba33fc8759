package dev.facedown.table.internal.messages;

import dev.facedown.table.Message;
import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.List;

/** The messages that every game has. */
public final class SharedMessages {
    private SharedMessages() {}

    /** Text that is in words already. */
    public static Message plain(String text) {
        return Message.of("table.text.plain", text);
    }

    static Message timedOut(Seat seat) {
        return Message.of("table.event.timedOut", seat);
    }

    public static Message winners(Outcome outcome, Viewer viewer) {
        List<Object> winners = new ArrayList<>(outcome.winners());
        int own = winners.indexOf(viewer);
        String form = own < 0 ? "" : ViewerForms.YOU;
        if (winners.isEmpty()) {
            return Message.of("table.event.aborted");
        } else if (winners.size() == 1) {
            return Message.of("table.event.won" + form, winners.get(0));
        } else if (own >= 0) {
            winners.set(own, Message.of(own == 0 ? "table.text.youFirst" : "table.text.youLater"));
        }
        return Message.of("table.event.sharedWin" + form, winners);
    }

    static Message rejection(Rejection rejection) {
        String key = "table.rejection." + rejection.code();
        return rejection.code().equals(Rejection.BAD_ID)
                ? Message.of(key, rejection.arguments().getOrDefault("max", ""))
                : Message.of(key);
    }

    static Message unknown(Rejection rejection) {
        return Message.of("table.rejection.other", rejection.code());
    }
}
