package dev.facedown.examples.web;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HttpResponseException;
import org.slf4j.LoggerFactory;

/** An error to report to the client, over HTTP or the socket. An illegal move is not one: it gets a rejected result. */
final class ApiException extends RuntimeException {
    private static final long serialVersionUID = 1;

    enum Code {
        BAD_REQUEST("badRequest", 400),
        SPECTATOR("spectator", 403),
        NOT_FOUND("notFound", 404),
        TOO_LARGE("tooLarge", 413),
        TOO_MANY("tooMany", 429),
        UNAVAILABLE("unavailable", 503);

        final String wireName;
        final int status;

        Code(String wireName, int status) {
            this.wireName = wireName;
            this.status = status;
        }

        boolean isTemporary() {
            return this == TOO_MANY || this == UNAVAILABLE;
        }
    }

    final Code code;

    ApiException(Code code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    static ApiException badRequest(String message) {
        return new ApiException(Code.BAD_REQUEST, message);
    }

    /**
     * Maps any exception to a client's error. An unexpected one is logged, and its details are kept from the client.
     */
    static ApiException from(Exception failure) {
        if (failure instanceof ApiException apiError) {
            return apiError;
        }
        if (failure instanceof HttpResponseException http && http.getStatus() < 500) {
            return switch (http.getStatus()) {
                case 404 -> new ApiException(Code.NOT_FOUND, "there is no such route or file");
                case 413 -> new ApiException(Code.TOO_LARGE, "a body may have " + Limits.BODY_BYTES + " bytes");
                default -> badRequest("the request is malformed");
            };
        }
        LoggerFactory.getLogger(ApiException.class).error("A client could not be served", failure);
        return new ApiException(Code.UNAVAILABLE, "the server or its database failed; try again");
    }

    ObjectNode toJson() {
        return JsonNodeFactory.instance.objectNode().put("code", code.wireName).put("message", getMessage());
    }
}
