package dev.facedown.table.internal.host;

import dev.facedown.table.GameType;
import dev.facedown.table.Seat;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.internal.autoplay.Clocks;
import dev.facedown.table.internal.autoplay.Holder;
import dev.facedown.table.internal.host.log.Fact;
import dev.facedown.table.internal.table.BotSeats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Who has each seat of a match. It keeps the table's bots and the clocks in step with that. */
final class Seating<C, E, V> {
    private final GameType<C, E, V> type;
    private final Locale language;
    private final BotSeats<C, E, V> botSeats;
    private final Clocks clocks;
    private final HostOptions options;
    private final List<Occupant> occupants;
    private final Map<Seat, String> standIns = new TreeMap<>();
    private final Map<Seat, HostedBot<C, E, V>> bots = new TreeMap<>();

    Seating(
            GameType<C, E, V> type,
            Fact.Created created,
            BotSeats<C, E, V> botSeats,
            Clocks clocks,
            HostOptions options) {
        this.type = type;
        this.language = created.language();
        this.occupants = new ArrayList<>(created.occupants());
        this.botSeats = botSeats;
        this.clocks = clocks;
        this.options = options;
    }

    static void requireKnown(GameType<?, ?, ?> type, Occupant occupant) {
        if (occupant.isBot() && !type.botLevels().contains(occupant.name())) {
            throw new IllegalArgumentException(
                    "the bot level for " + type.name() + " must be one of " + type.botLevels());
        }
    }

    List<Occupant> occupants() {
        return List.copyOf(occupants);
    }

    Set<Seat> standIns() {
        return Collections.unmodifiableSet(new LinkedHashSet<>(standIns.keySet()));
    }

    boolean hasStandIn(Seat seat) {
        return standIns.containsKey(seat);
    }

    /** Returns whether some of these seats are people's, and a stand-in plays every one of those. */
    boolean everyoneHasLeft(List<Seat> seats) {
        return seats.stream().anyMatch(this::hasStandIn)
                && seats.stream().noneMatch(seat -> clocks.holder(seat) == Holder.PERSON);
    }

    /** Returns the stand-in that a time-out of this seat would call for. It plays neither best nor worst. */
    Optional<Fact> standInAfterTimeOut(Seat seat) {
        List<String> levels = type.botLevels();
        return clocks.isOneMissFromAbsent(seat) && !levels.isEmpty()
                ? Optional.of(new Fact.StoodIn(seat, levels.get(levels.size() / 2)))
                : Optional.empty();
    }

    boolean botHasHung(Seat seat) {
        HostedBot<C, E, V> bot = bots.get(seat);
        return bot != null && bot.hasHung();
    }

    void seat(Seat seat, Occupant occupant, long now) {
        occupants.set(seat.index(), occupant);
        endStandIn(seat, now);
    }

    void standIn(Seat seat, String level, long now) {
        standIns.put(seat, level);
        fill(seat, now);
    }

    void endStandIn(Seat seat, long now) {
        standIns.remove(seat);
        fill(seat, now);
    }

    /** Seats a new bot wherever one plays: at the start, and after an erasure, whose text an old bot would remember. */
    void seatNewBots(long now) {
        for (int index = 0; index < occupants.size(); index++) {
            if (occupants.get(index).isBot() || hasStandIn(Seat.of(index))) {
                fill(Seat.of(index), now);
            }
        }
    }

    private void fill(Seat seat, long now) {
        Occupant occupant = occupants.get(seat.index());
        String level = occupant.isBot() ? occupant.name() : standIns.get(seat);
        botSeats.release(seat);
        bots.remove(seat);
        if (level == null) {
            clocks.seat(seat, Holder.PERSON, now);
        } else {
            var bot = new HostedBot<>(() -> options.botsOf(type).apply(level, language), options.realTime());
            bots.put(seat, bot);
            botSeats.seat(seat, bot);
            clocks.seat(seat, occupant.isBot() ? Holder.BOT : Holder.STAND_IN, now);
        }
    }
}
