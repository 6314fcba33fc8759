package dev.facedown.table.internal.host.log;

import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.LONG;
import static dev.facedown.table.json.Codecs.SEAT;
import static dev.facedown.table.json.Codecs.STRING;

import dev.facedown.table.JsonException;
import dev.facedown.table.SaveException;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.internal.host.log.Fact.Created;
import dev.facedown.table.internal.host.log.Fact.Extended;
import dev.facedown.table.internal.host.log.Fact.Moved;
import dev.facedown.table.internal.host.log.Fact.Paused;
import dev.facedown.table.internal.host.log.Fact.Recovered;
import dev.facedown.table.internal.host.log.Fact.Resumed;
import dev.facedown.table.internal.host.log.Fact.Returned;
import dev.facedown.table.internal.host.log.Fact.Seated;
import dev.facedown.table.internal.host.log.Fact.StoodIn;
import dev.facedown.table.internal.host.log.Fact.TimeLeft;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The JSON of a log's entries, and of the heartbeat. Stored logs depend on every key here. */
public final class LogFormat {
    private static final int FORMAT = 1;

    /** A journal line comes last, and is cut off as text for its own reader. No JSON string can hold this. */
    private static final String LINE_KEY = ",\"line\":";

    private static final Fact LINE_FOLLOWS = new Moved("");
    private static final Codec<Long> TIME = between(-(1L << 53), 1L << 53);
    private static final Codec<Long> LENGTH = between(0, Timing.LONGEST);

    private static final Codec<Optional<Integer>> FORMAT_ALONE =
            Codecs.object("Format", f -> f.optional("format", INT, format -> format));

    private static final Codec<Occupant> OCCUPANT = Codecs.object("Occupant", f -> {
        String name = f.field("name", STRING, Occupant::name);
        return f.field("bot", Codecs.BOOLEAN, Occupant::isBot) ? Occupant.bot(name) : Occupant.person(name);
    });

    private static final Codec<Timing> TIMING = Codecs.object(
            "Timing",
            f -> new Timing(
                    f.field("botPause", LENGTH, Timing::botPause),
                    f.optional("decision", LENGTH, Timing::decision),
                    f.optional("slowDecision", LENGTH, Timing::slow),
                    f.optional("firstDecision", LENGTH, Timing::first),
                    f.optional("bank", LENGTH, Timing::bank)));

    private static final Codec<Fact> FACT = Codecs.<Fact>family("Fact")
            .with(
                    "created",
                    Created.class,
                    f -> new Created(
                            f.field("game", STRING, Created::game),
                            f.field("occupants", OCCUPANT.list(), Created::occupants),
                            f.field(
                                    "language",
                                    STRING.as(Locale::forLanguageTag, Locale::toLanguageTag),
                                    Created::language),
                            f.field("timing", TIMING, Created::timing)))
            .with("paused", Paused.class, f -> new Paused(f.optional("by", SEAT, Paused::by)))
            .with("resumed", Resumed.class, f -> new Resumed(f.optional("by", SEAT, Resumed::by)))
            .with("recovered", Recovered.class, f -> new Recovered())
            .with(
                    "extended",
                    Extended.class,
                    f -> new Extended(
                            f.field("seat", SEAT, Extended::seat), f.field("millis", LENGTH, Extended::millis)))
            .with(
                    "timeLeft",
                    TimeLeft.class,
                    f -> new TimeLeft(
                            f.field("seat", SEAT, TimeLeft::seat), f.field("millis", LENGTH, TimeLeft::millis)))
            .with(
                    "seated",
                    Seated.class,
                    f -> new Seated(
                            f.field("seat", SEAT, Seated::seat), f.field("occupant", OCCUPANT, Seated::occupant)))
            .with(
                    "stoodIn",
                    StoodIn.class,
                    f -> new StoodIn(f.field("seat", SEAT, StoodIn::seat), f.field("level", STRING, StoodIn::level)))
            .with("returned", Returned.class, f -> new Returned(f.field("seat", SEAT, Returned::seat)));

    private static final Codec<Entry> ENTRY = Codecs.object("Entry", f -> {
        f.optional("format", INT, entry -> Optional.of(FORMAT).filter(format -> entry.position() == 0));
        return new Entry(
                f.field("position", INT, Entry::position),
                f.field("revision", LONG, Entry::revision),
                f.field("at", TIME, Entry::at),
                f.field("clock", TIME, Entry::clock),
                f.optional("fact", FACT, entry -> Optional.of(entry.fact()).filter(fact -> !(fact instanceof Moved)))
                        .orElse(LINE_FOLLOWS));
    });

    private static final Codec<Heartbeat> HEARTBEAT = Codecs.object("Heartbeat", f -> {
        f.derived("format", INT, beat -> FORMAT);
        return new Heartbeat(
                f.field("revision", LONG, Heartbeat::revision),
                f.field("uptime", TIME, Heartbeat::uptime),
                f.field("downtime", TIME, Heartbeat::downtime),
                f.field("resumedAt", TIME, Heartbeat::resumedAt));
    });

    private LogFormat() {}

    private static Codec<Long> between(long min, long max) {
        return LONG.as(
                time -> {
                    if (time < min || time > max) {
                        throw new IllegalArgumentException("the time is out of range");
                    }
                    return time;
                },
                time -> time);
    }

    public static List<String> write(List<Entry> entries) {
        List<String> texts = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            String text = ENTRY.write(entry).text();
            texts.add(
                    entry.fact() instanceof Moved moved
                            ? text.substring(0, text.length() - 1) + LINE_KEY + moved.line() + "}"
                            : text);
        }
        return texts;
    }

    /** Reads the entries that a storage has from this position on. */
    public static List<Entry> read(List<String> texts, int from) {
        List<Entry> entries = new ArrayList<>(texts.size());
        for (String text : texts) {
            entries.add(read(text, from + entries.size()));
        }
        return entries;
    }

    private static Entry read(String text, int position) {
        int cut = text.endsWith("}") ? text.indexOf(LINE_KEY) : -1;
        Entry entry = parse(ENTRY, cut < 0 ? text : text.substring(0, cut) + "}", position);
        if (entry.position() != position) {
            throw Entry.damagedAt(position, "entries are missing or out of order");
        } else if ((entry.fact() instanceof Moved) == (cut < 0)) {
            throw entry.damaged("an entry has either a fact or a line");
        } else if ((entry.fact() instanceof Created) != (position == 0)) {
            throw entry.damaged("the first entry, and no other, creates the match");
        }
        return cut < 0 ? entry : entry.with(new Moved(text.substring(cut + LINE_KEY.length(), text.length() - 1)));
    }

    public static String writeHeartbeat(Heartbeat beat) {
        return HEARTBEAT.write(beat).text();
    }

    public static Heartbeat readHeartbeat(String text) {
        return parse(HEARTBEAT, text, 0);
    }

    private static <T> T parse(Codec<T> codec, String text, int position) {
        try {
            Json json = Json.parse(text);
            // A newer format may have other keys, so it is recognised before they matter.
            int format = position == 0 ? FORMAT_ALONE.readKnown(json).orElse(0) : FORMAT;
            if (format > FORMAT) {
                throw new SaveException(
                        1,
                        SaveException.NEWER_FORMAT,
                        "the log has format " + format + ", and this release reads up to " + FORMAT);
            } else if (format < 1) {
                throw Entry.damagedAt(0, "it has no known format");
            }
            return codec.read(json);
        } catch (JsonException malformed) {
            throw Entry.damagedAt(position, String.valueOf(malformed.getMessage()));
        }
    }
}
