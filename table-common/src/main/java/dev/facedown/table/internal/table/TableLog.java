package dev.facedown.table.internal.table;

import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one class that touches SLF4J, which may be absent. */
final class TableLog {
    private static final @Nullable Logger LOGGER = find();

    private TableLog() {}

    private static @Nullable Logger find() {
        try {
            return LoggerFactory.getLogger("dev.facedown.table");
        } catch (LinkageError absent) {
            return null;
        }
    }

    static boolean isLoggingMoves() {
        return LOGGER != null && LOGGER.isDebugEnabled();
    }

    static void move(String game, Update<?, ?> spectatorsUpdate) {
        if (LOGGER != null) {
            LOGGER.debug("{} version {}: {}", game, spectatorsUpdate.version(), spectatorsUpdate.events());
        }
    }

    static void listenerFailed(Viewer viewer, long version, Throwable failure) {
        String what = "The listener for " + viewer + " failed at version " + version;
        try {
            if (LOGGER != null) {
                LOGGER.error(what, failure);
            } else {
                System.err.println(what);
                failure.printStackTrace(System.err);
            }
        } catch (RuntimeException unprintable) {
            System.err.println(what + " with a " + failure.getClass().getName());
        }
    }
}
