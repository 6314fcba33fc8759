package dev.facedown.examples.spring;

import static org.springframework.http.HttpStatus.BAD_REQUEST;
import static org.springframework.http.HttpStatus.CONFLICT;
import static org.springframework.http.HttpStatus.INTERNAL_SERVER_ERROR;
import static org.springframework.http.HttpStatus.SERVICE_UNAVAILABLE;

import dev.facedown.table.JsonException;
import dev.facedown.table.RejectedException;
import dev.facedown.table.SaveException;
import dev.facedown.table.StoreException;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Turns Facedown's exceptions into problem details. Copy it into a package that your application scans. */
@RestControllerAdvice
@Order(-1) // Before Spring's own advice, and before any catch-all that might show a failed store's SQL.
public class FacedownProblems {
    private static final Logger LOG = LoggerFactory.getLogger(FacedownProblems.class);

    @ExceptionHandler
    ProblemDetail badJson(JsonException failure) {
        return problem(BAD_REQUEST, "badJson", failure.getMessage());
    }

    @ExceptionHandler
    ProblemDetail rejected(RejectedException failure) {
        return problem(CONFLICT, "rejected", failure.getMessage());
    }

    @ExceptionHandler
    ProblemDetail badSave(SaveException failure, HttpServletRequest request) {
        String detail = "bad save, " + failure.code() + " at " + failure.getMessage();
        LOG.error("{} failed: {}", request.getRequestURI(), detail);
        return problem(INTERNAL_SERVER_ERROR, "badSave", detail);
    }

    /** The message may name files or SQL, so only the log gets it. Its cause may quote a secret, so nobody does. */
    @ExceptionHandler
    ProblemDetail storeFailed(StoreException failure, HttpServletRequest request) {
        LOG.error("{} failed: {}", request.getRequestURI(), failure.getMessage());
        return problem(SERVICE_UNAVAILABLE, "storeFailed", "the storage failed: send the same request again");
    }

    private static ProblemDetail problem(HttpStatus status, String code, @Nullable String detail) {
        var problem = ProblemDetail.forStatusAndDetail(status, detail);
        problem.setProperty("code", code);
        return problem;
    }
}
