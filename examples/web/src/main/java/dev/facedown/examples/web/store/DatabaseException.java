package dev.facedown.examples.web.store;

import java.sql.SQLException;
import java.util.function.Supplier;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** A failure of the database. It is safe to log, unlike Jdbi's exceptions, which quote the statement's arguments. */
public final class DatabaseException extends RuntimeException {
    private static final long serialVersionUID = 1;

    enum Kind {
        /** The primary key is taken. */
        CONFLICT,
        /** The fault is in this one statement or its data. */
        BAD_STATEMENT,
        /** The database is full, locked or out of reach. */
        OUTAGE
    }

    final Kind kind;

    DatabaseException(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    /** Returns whether this failure, or one that it wraps, is part of an outage, which was logged as it began. */
    public static boolean isOutage(@Nullable Throwable failure) {
        return failure instanceof DatabaseException database
                ? database.kind == Kind.OUTAGE
                : failure != null && isOutage(failure.getCause());
    }

    /** Runs a call to Jdbi, and keeps only the driver's part of a failure. */
    static <T> T translating(Supplier<T> call) {
        try {
            return call.get();
        } catch (JdbiException failure) {
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof SQLException sql) {
                    throw new DatabaseException(kindOf(sql), "the database failed: " + describe(sql), sql);
                }
            }
            throw new DatabaseException(Kind.BAD_STATEMENT, failure.getClass().getName(), null);
        }
    }

    /** The pool says only that it had no connection, and leaves the reason to its cause. */
    private static String describe(SQLException failure) {
        return failure.getMessage() + (failure.getCause() instanceof SQLException why ? ": " + why.getMessage() : "");
    }

    private static Kind kindOf(SQLException failure) {
        if (failure instanceof SQLiteException sqlite) {
            if (sqlite.getResultCode() == SQLiteErrorCode.SQLITE_CONSTRAINT_PRIMARYKEY) {
                return Kind.CONFLICT;
            }
            return sqlite.getErrorCode() == SQLiteErrorCode.SQLITE_CONSTRAINT.code ? Kind.BAD_STATEMENT : Kind.OUTAGE;
        }
        // SQLSTATE 23505 is a unique violation, class 23 any broken constraint, and class 22 a bad value.
        String state = String.valueOf(failure.getSQLState());
        if (state.equals("23505")) {
            return Kind.CONFLICT;
        }
        return state.startsWith("22") || state.startsWith("23") ? Kind.BAD_STATEMENT : Kind.OUTAGE;
    }
}
