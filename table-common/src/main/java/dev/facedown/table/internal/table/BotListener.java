package dev.facedown.table.internal.table;

import dev.facedown.table.Bot;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import java.util.Optional;
import java.util.function.Consumer;

/** The listener behind {@link Table#seat}: it shows a bot each update, and plays its answer to the latest at once. */
record BotListener<C, E, V>(Table<C, E, V> table, Seat seat, Bot<C, E, V> bot) implements Consumer<Update<E, V>> {

    @Override
    public void accept(Update<E, V> update) {
        update.events().forEach(bot::observe);
        long version = update.version();
        if (version != table.version()) {
            return;
        }
        Optional<C> command = bot.choose(update.view());
        if (command.isEmpty()) {
            if (update.awaitedSince().containsKey(seat)) {
                TableLog.botHadNoMove(seat, version);
            }
            return;
        }
        Result<E> result = table.submit(Request.of(seat, command.get()).withVersion(version));
        // If another thread moved first the bot is not at fault, and that move's update brings a new try.
        if (result instanceof Result.Rejected<E> rejected && version == table.version()) {
            TableLog.botWasRejected(seat, version, rejected.reason().code());
        }
    }
}
