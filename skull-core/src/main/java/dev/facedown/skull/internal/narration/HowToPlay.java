package dev.facedown.skull.internal.narration;

import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullRules.BlindLoss;
import dev.facedown.skull.SkullRules.OwnDiscs;
import dev.facedown.skull.SkullRules.StarterAfterOwnSkull;
import dev.facedown.table.Message;
import java.util.ArrayList;
import java.util.List;

/** The rules in paragraphs, as a table with these options plays them. */
public final class HowToPlay {
    private HowToPlay() {}

    public static List<Message> of(SkullRules rules) {
        Message starter = rules.starter().isPresent()
                ? text("placing.starter", rules.starter().get())
                : text("placing.drawn");
        boolean named = rules.starterAfterOwnSkull() == StarterAfterOwnSkull.NAMED;
        List<Message> paragraphs = new ArrayList<>(List.of(
                text("aim", rules.maxPlayers(), rules.winsNeeded()),
                text("placing", starter),
                text("bidding"),
                paragraph("challenge", rules.ownDiscs() == OwnDiscs.ALL ? "all" : "upToBid"),
                paragraph("loss", rules.blindLoss() == BlindLoss.DRAWN ? "drawn" : "ownerPicks"),
                paragraph("nextRound", named ? "named" : "nextSeat")));
        if (rules.lastChance()) {
            paragraphs.add(text("lastChance"));
        }
        return List.copyOf(paragraphs);
    }

    /** Returns a paragraph with the one sentence in it that an option decides. */
    private static Message paragraph(String key, String option) {
        return text(key, text(key + "." + option));
    }

    private static Message text(String key, Object... arguments) {
        return Message.of("skull.howToPlay." + key, arguments);
    }
}
