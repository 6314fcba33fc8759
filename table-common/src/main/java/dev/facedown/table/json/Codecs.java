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
 * The ready-made codecs, and the factory methods that build a {@link Codec} for your own types.
 *
 * <pre>{@code
 * Codec<Move> moves = Codecs.<Move>family("Move")
 *         .with("bid", Bid.class, f -> new Bid(f.field("count", Codecs.INT, Bid::count)))
 *         .with("pass", Pass.class, f -> new Pass());
 * }</pre>
 *
 * <p>Several methods take a name for the type. That name is for schemas, and never appears in a value's JSON.
 */
public final class Codecs {
    /** The codec for a whole number that fits in an {@code int}. */
    public static final Codec<Integer> INT = between(Integer.MIN_VALUE, Integer.MAX_VALUE);

    /** The codec for a whole number that fits in a {@code long}. */
    public static final Codec<Long> LONG =
            new ScalarCodec<>(node -> node.number(Long.MIN_VALUE, Long.MAX_VALUE), type("integer"));

    /** The codec for true or false. */
    public static final Codec<Boolean> BOOLEAN = new BooleanCodec();

    /** The codec for any string. */
    public static final Codec<String> STRING = new ScalarCodec<>(JsonValue::string, type("string"));

    /** The codec for any JSON value. It keeps the value as {@link Json}, for another codec to read later. */
    public static final Codec<Json> JSON = new TreeCodec().as(Json::of, Json::tree);

    /** The codec for a seat, which is written as the seat's number. */
    public static final Codec<Seat> SEAT = new SeatCodec(INT);

    /** The codec for an outcome, with the keys {@code reason}, {@code winners} and {@code placings}. */
    public static final Codec<Outcome> OUTCOME = object("Outcome", f -> {
        String reason = f.field("reason", STRING, Outcome::reason);
        f.derived("winners", SEAT.list(), Outcome::winners);
        return Outcome.of(reason, f.field("placings", INT.list(), Outcome::placings));
    });

    /** The codec for a rejection, with the keys {@code code} and {@code arguments}. */
    public static final Codec<Rejection> REJECTION = object(
            "Rejection",
            f -> ArgumentsCodec.rejection(
                    f.field("code", STRING, Rejection::code),
                    f.field("arguments", new ArgumentsCodec(), Rejection::arguments)));

    private Codecs() {}

    /**
     * Returns a codec for a whole number from {@code min} to {@code max} inclusive. It refuses to read any other
     * number.
     */
    public static Codec<Integer> between(int min, int max) {
        return new IntCodec(min, max);
    }

    /**
     * Returns a codec for a string that matches a pattern. It refuses to read any other string.
     *
     * @param pattern a regular expression that starts with ^ and ends with $, in the syntax that Java and JSON Schema
     *     share
     * @param expected the words that follow "expected" in the error message, such as "a colour"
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

    /** Returns a codec for a seat in a game for up to this many players. It refuses to read a higher seat. */
    public static Codec<Seat> seatOf(int mostPlayers) {
        return new SeatCodec(between(0, mostPlayers - 1));
    }

    private static Consumer<SchemaNode> type(String name) {
        return schema -> schema.put("type", name);
    }

    /** Returns a codec for an enum. A constant such as {@code LAST_CHANCE} is written as {@code "lastChance"}. */
    public static <T extends Enum<T>> Codec<T> words(String name, T[] constants) {
        return new EnumCodec<>(name, List.of(constants));
    }

    /**
     * Returns a codec for a JSON object. The description is a function that names the object's {@link Fields} and
     * builds the object from them. It runs on every read and every write.
     */
    public static <T> Codec<T> object(String name, Function<Fields<T>, T> description) {
        return new ObjectCodec<>(name, description, false);
    }

    /**
     * Returns a codec like {@link #object}, for a small type such as a record. The type's {@code equals} must compare
     * everything that is written.
     *
     * <p>A {@linkplain Codec#patch patch} skips two such values if they are equal. With {@code object}, a patch skips
     * two values only if they are the same instance.
     */
    public static <T> Codec<T> value(String name, Function<Fields<T>, T> description) {
        return new ObjectCodec<>(name, description, true);
    }

    /** Returns a codec for a sealed interface, with no subtypes yet. Add each subtype with {@link Family#with}. */
    public static <T> Family<T> family(String name) {
        return new Family<>(name, List.of());
    }
}
