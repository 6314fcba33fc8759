package dev.facedown.examples.web.error;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.facedown.table.StoreException;
import java.time.Clock;
import java.time.Duration;
import java.util.Locale;
import org.slf4j.LoggerFactory;

/** An error to report to the client, over HTTP or the socket. An illegal move is not one: it gets a rejected result. */
public final class ApiException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final RateLimiter OUTAGES = new RateLimiter(1, Duration.ofSeconds(1), Clock.systemUTC());

    public enum Code {
        BAD_REQUEST("badRequest", 400),
        SPECTATOR("spectator", 403),
        NOT_FOUND("notFound", 404),
        SPENT("spent", 410),
        TOO_LARGE("tooLarge", 413),
        TOO_MANY("tooMany", 429),
        UNAVAILABLE("unavailable", 503);

        public final String wireName;
        public final int status;

        Code(String wireName, int status) {
            this.wireName = wireName;
            this.status = status;
        }

        public boolean isTemporary() {
            return this == TOO_MANY || this == UNAVAILABLE;
        }
    }

    public final Code code;
    private final String key;
    private final transient Object[] arguments;

    /** Takes a key of {@link ServerText} and its arguments, since the thrower does not know the client's language. */
    public ApiException(Code code, String key, Object... arguments) {
        super(key, null, false, false);
        this.code = code;
        this.key = key;
        this.arguments = arguments;
    }

    public static ApiException badRequest(String key, Object... arguments) {
        return new ApiException(Code.BAD_REQUEST, key, arguments);
    }

    /** Maps any exception to a client's error. An unexpected one is logged, and the client gets no details. */
    public static ApiException from(Exception failure) {
        if (failure instanceof ApiException apiError) {
            return apiError;
        }
        log(failure);
        return new ApiException(Code.UNAVAILABLE, "request.failed");
    }

    /** Logs an unexpected failure. An outage fails every client again and again, so it gets one line a second. */
    public static void log(Exception failure) {
        if (!(failure instanceof StoreException)) {
            LoggerFactory.getLogger(ApiException.class).error("A client could not be served", failure);
        } else if (OUTAGES.tryAcquire("any")) {
            LoggerFactory.getLogger(ApiException.class).error("Clients cannot be served: {}", failure.getMessage());
        }
    }

    public ObjectNode toJson(Locale language) {
        ObjectNode error = JsonNodeFactory.instance
                .objectNode()
                .put("code", code.wireName)
                .put("message", ServerText.say(language, key, arguments));
        // A form can then point to the field, and say what is wrong in its own words.
        return key.startsWith("json.") ? error.put("path", String.valueOf(arguments[0])) : error;
    }
}
