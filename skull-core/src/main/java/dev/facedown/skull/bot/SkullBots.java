package dev.facedown.skull.bot;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.CasualBot;
import dev.facedown.skull.internal.bot.RandomBot;
import dev.facedown.skull.internal.bot.StrongBot;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;

/**
 * Makes bots, each for one seat of one game, under any rules. A bot draws only from the source given here, which should
 * not be the table's. Its exact choices may change between releases.
 *
 * <p>A bot is shown only what its seat sees, and its commands are checked like anyone's:
 *
 * <pre>{@code
 * table.seat(Seat.of(1), SkullBots.casual(RandomSource.secure()));
 * }</pre>
 */
public final class SkullBots {

    private SkullBots() {}

    /** Returns a bot that plays any legal command, each as likely as the next. */
    public static Bot<SkullCommand, SkullEvent, SkullView> random(RandomSource random) {
        return new RandomBot(RandomSource.checked(random));
    }

    /** Returns a bot that plays by rules of thumb: it sets traps, trusts bidders, and remembers who has bluffed. */
    public static Bot<SkullCommand, SkullEvent, SkullView> casual(RandomSource random) {
        return new CasualBot(RandomSource.checked(random));
    }

    /**
     * Returns a bot that plays a learned mixed strategy: it bluffs often enough to be hard to read, keeps track of who
     * may have lost their skull, and adapts to the table's habits. It decides in microseconds, and the same draws and
     * events give the same choices on every JDK. The first call loads its data from this jar.
     */
    public static Bot<SkullCommand, SkullEvent, SkullView> strong(RandomSource random) {
        return new StrongBot(StrongBot.trainedNetwork(), RandomSource.checked(random));
    }
}
