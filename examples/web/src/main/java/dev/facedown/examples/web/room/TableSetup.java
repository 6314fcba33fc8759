package dev.facedown.examples.web.room;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.bot.BarbarossaBots;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Bot;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a table's creator chose. It never changes.
 *
 * @param rules JSON, with every option's value
 * @param turnSeconds 0 for no timers
 * @param language what the bots speak
 * @param hints whether players may ask what a bot would do
 */
public record TableSetup(
        String game, List<Player> seats, String rules, int turnSeconds, Locale language, boolean hints) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Added to the first decision, to leave time for sharing the links, and to slow ones such as sculpting. */
    private static final Duration EXTRA_TIME = Duration.ofMinutes(5);

    /** A seat's occupant, whose name is empty if none was given. A bot with no level is the game's strongest. */
    public record Player(String name, boolean bot, @Nullable String level) {
        public String levelIn(GameType<?, ?, ?> type) {
            return level != null ? level : type.botLevels().get(type.botLevels().size() - 1);
        }
    }

    static TableSetup fromJson(String json) {
        try {
            return JSON.readValue(json, TableSetup.class);
        } catch (JsonProcessingException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    String toJson() {
        return JSON.valueToTree(this).toString();
    }

    /** Returns the table's timers and bots. They keep nothing that the moves do not, so any server can take over. */
    <C, E, V> Autoplay<C, E, V> autoplay(GameType<C, E, V> type, Table<C, E, V> table, Duration botPause) {
        Autoplay<C, E, V> autoplay = Autoplay.of(table).botPause(botPause);
        if (turnSeconds > 0) {
            Duration turn = Duration.ofSeconds(turnSeconds);
            autoplay.decisionTime(turn)
                    .firstDecisionTime(turn.plus(EXTRA_TIME))
                    .slowDecisionTime(turn.plus(EXTRA_TIME));
        }
        for (int seat = 0; seat < seats.size(); seat++) {
            if (seats.get(seat).bot()) {
                autoplay.seat(Seat.of(seat), bot(type, seats.get(seat).levelIn(type)));
            }
        }
        return autoplay;
    }

    /** Returns the whole time that an awaited person has for their decision. */
    Duration timeFor(Seat seat, Update<?, ?> update) {
        boolean first = update.awaitedSince().getOrDefault(seat, -1L) == 0;
        return Duration.ofSeconds(turnSeconds).plus(first || update.awaitsSlowDecision() ? EXTRA_TIME : Duration.ZERO);
    }

    /** Returns a bot of that level. Barbarossa's sculpt in clay, which the page can draw. */
    @SuppressWarnings("unchecked") // Barbarossa's type has the same C, E and V as its bots.
    private <C, E, V> Bot<C, E, V> bot(GameType<C, E, V> type, String level) {
        // By class and not by name, so that a type which wraps Barbarossa keeps its own bots.
        if (Barbarossa.type().getClass().isInstance(type)) {
            TopicList topics = TopicList.standard().inClay();
            return (Bot<C, E, V>)
                    (level.equals("random")
                            ? BarbarossaBots.random(RandomSource.secure(), topics, language)
                            : BarbarossaBots.casual(RandomSource.secure(), topics, language));
        }
        return type.bot(level, language, RandomSource.secure());
    }

    public Player player(Seat seat) {
        return seats.get(seat.index());
    }
}
