package dev.facedown.table.json;

import dev.facedown.table.Seat;
import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.Optional;

/** A seat, as its number. */
final class SeatCodec extends Codec<Seat> {
    private final Codec<Integer> number;

    SeatCodec(Codec<Integer> number) {
        this.number = number;
    }

    @Override
    Seat decode(JsonValue node) {
        try {
            return Seat.of(number.decode(node));
        } catch (IllegalArgumentException refusal) {
            throw node.path().refused(refusal);
        }
    }

    @Override
    void encode(Seat seat, JsonWriter out) {
        out.number(seat.index());
    }

    @Override
    void describe(SchemaNode schema, Optional<Seat> sample) {
        number.describe(schema, Optional.empty());
        schema.referTo("Seat", "integer");
    }
}
