package dev.facedown.barbarossa;

import com.fasterxml.jackson.annotation.JsonValue;

/** A part of a view or of an event. Jackson would find none of its accessors, and write it as empty in silence. */
interface Part {
    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException(
                "this is a part of a view or an event, and has no JSON of its own: send the whole");
    }
}
