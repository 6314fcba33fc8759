package dev.facedown.examples.web.room;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.table.GameType;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** What Skull's strong bot would do in a player's place. It is told only what that player has seen. */
public final class Hints {

    private Hints() {}

    public static boolean existFor(GameType<?, ?, ?> game) {
        return game.name().equals(Skull.type().name());
    }

    /** Returns the chance of each command that was legal for a seat at a version of a Skull table. */
    @SuppressWarnings("unchecked") // Skull's table has Skull's commands.
    public static <C> Map<C, Double> advice(Table<C, ?, ?> table, Seat seat, long version) {
        List<SkullEvent> seen = LongStream.rangeClosed(0, version)
                .boxed()
                .flatMap(each -> table.updateAt(seat, each).events().stream())
                .map(SkullEvent.class::cast)
                .toList();
        return (Map<C, Double>)
                SkullBots.advice((SkullView) table.updateAt(seat, version).view(), seen);
    }
}
