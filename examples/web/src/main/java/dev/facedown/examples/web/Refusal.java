package dev.facedown.examples.web;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HttpResponseException;
import org.slf4j.LoggerFactory;

/** Why a request or a message was not served. A move that breaks the game's rules is no refusal, but a result. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    enum Code {
        BAD_REQUEST("badRequest", 400),
        SPECTATOR("spectator", 403),
        NOT_FOUND("notFound", 404),
        TOO_LARGE("tooLarge", 413),
        TOO_MANY("tooMany", 429),
        UNAVAILABLE("unavailable", 503);

        final String word;
        final int status;

        Code(String word, int status) {
            this.word = word;
            this.status = status;
        }

        boolean isTemporary() {
            return this == TOO_MANY || this == UNAVAILABLE;
        }
    }

    final Code code;

    Refusal(Code code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    static Refusal badRequest(String message) {
        return new Refusal(Code.BAD_REQUEST, message);
    }

    /** Words any failure for a client. The cause of an unforeseen one goes to the log alone. */
    static Refusal of(Exception failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof HttpResponseException http && http.getStatus() < 500) {
            return switch (http.getStatus()) {
                case 404 -> new Refusal(Code.NOT_FOUND, "there is no such route or file");
                case 413 -> new Refusal(Code.TOO_LARGE, "a body may have " + Limits.BODY_BYTES + " bytes");
                default -> badRequest("the request is malformed");
            };
        }
        LoggerFactory.getLogger(Refusal.class).error("A client could not be served", failure);
        return new Refusal(Code.UNAVAILABLE, "the server or its database failed; try again");
    }

    ObjectNode json() {
        return JsonNodeFactory.instance.objectNode().put("code", code.word).put("message", getMessage());
    }
}
