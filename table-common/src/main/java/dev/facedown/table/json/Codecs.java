package dev.facedown.table.json;

import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.internal.json.JsonValue;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * The building blocks of a {@link Codec}. The names given to them are for schemas, and never appear in the JSON.
 *
 * <pre>{@code
 * Codec<Move> moves = Codecs.<Move>family("Move")
 *         .with("bid", Bid.class, f -> new Bid(f.field("count", Codecs.INT, Bid::count)))
 *         .with("pass", Pass.class, f -> new Pass());
 * }</pre>
 */
public final class Codecs {
    /** A whole number that fits an {@code int}. */
    public static final Codec<Integer> INT = between(Integer.MIN_VALUE, Integer.MAX_VALUE);

    /** A whole number that fits a {@code long}. */
    public static final Codec<Long> LONG =
            new ScalarCodec<>(node -> node.number(Long.MIN_VALUE, Long.MAX_VALUE), type("integer"));

    /** True or false. */
    public static final Codec<Boolean> BOOLEAN = new BooleanCodec();

    /** Any string. */
    public static final Codec<String> STRING = new ScalarCodec<>(JsonValue::string, type("string"));

    /** Any JSON, left for another codec to read. */
    public static final Codec<Json> JSON = new TreeCodec().as(Json::of, Json::tree);

    /** A seat, as its number. */
    public static final Codec<Seat> SEAT = new SeatCodec(INT);

    /** An outcome, as its {@code reason}, {@code winners} and {@code placings}. */
    public static final Codec<Outcome> OUTCOME = object("Outcome", f -> {
        String reason = f.field("reason", STRING, Outcome::reason);
        f.derived("winners", SEAT.list(), Outcome::winners);
        return Outcome.of(reason, f.field("placings", INT.list(), Outcome::placings));
    });

    /** A rejection, as its {@code code} and its {@code arguments}. */
    public static final Codec<Rejection> REJECTION = object(
            "Rejection",
            f -> ArgumentsCodec.rejection(
                    f.field("code", STRING, Rejection::code),
                    f.field("arguments", new ArgumentsCodec(), Rejection::arguments)));

    private Codecs() {}

    /** Describes a whole number in a range, and refuses to read any other. */
    public static Codec<Integer> between(int min, int max) {
        return new IntCodec(min, max);
    }

    /**
     * Describes a string that fits a pattern, and refuses to read any other.
     *
     * @param pattern a regular expression between ^ and $, in the syntax that Java and JSON Schema share
     * @param expected what the error says that the string should be, such as "a colour"
     */
    public static Codec<String> matching(String pattern, String expected) {
        Pattern compiled = Pattern.compile(pattern);
        UnaryOperator<String> checked = text -> {
            if (!compiled.matcher(text).matches()) {
                throw new IllegalArgumentException("expected " + expected);
            }
            return text;
        };
        return new MappedCodec<>(STRING, checked, text -> text, schema -> schema.put("pattern", pattern));
    }

    /** Describes a seat of a game for up to this many players. */
    public static Codec<Seat> seatOf(int mostPlayers) {
        return new SeatCodec(between(0, mostPlayers - 1));
    }

    private static Consumer<SchemaNode> type(String name) {
        return schema -> schema.put("type", name);
    }

    /** Describes an enum, whose constant {@code LAST_CHANCE} is written as {@code "lastChance"}. */
    public static <T extends Enum<T>> Codec<T> words(String name, T[] constants) {
        return new EnumCodec<>(name, List.of(constants));
    }

    /** Describes an object by a function that builds it from its {@link Fields}. */
    public static <T> Codec<T> object(String name, Function<Fields<T>, T> description) {
        return new ObjectCodec<>(name, description, false);
    }

    /**
     * Does as {@link #object}, for a small type such as a record, whose {@code equals} compares all that is written. A
     * patch then skips two equal values, where otherwise it skips only two that are the same instance.
     */
    public static <T> Codec<T> value(String name, Function<Fields<T>, T> description) {
        return new ObjectCodec<>(name, description, true);
    }

    /** Starts the description of a sealed family, with no member yet. */
    public static <T> Family<T> family(String name) {
        return new Family<>(name, List.of());
    }
}
