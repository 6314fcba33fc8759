package dev.facedown.table;

import java.util.Collections;
import java.util.TreeMap;

/** The exception that {@link Result#orThrow} and {@link Step#orThrow} throw for a rejected command. */
public final class RejectedException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    // A rejection is not Serializable, as an exception must be, so its parts are kept.
    private final String code;
    private final TreeMap<String, Object> arguments;

    RejectedException(Rejection reason) {
        super("the command was rejected: " + reason);
        this.code = reason.code();
        this.arguments = new TreeMap<>(reason.arguments());
    }

    /** Returns why the command was rejected. */
    public Rejection reason() {
        return new Rejection(code, Collections.unmodifiableMap(arguments));
    }
}
