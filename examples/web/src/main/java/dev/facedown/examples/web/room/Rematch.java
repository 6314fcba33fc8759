package dev.facedown.examples.web.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.facedown.examples.web.store.Database;
import dev.facedown.examples.web.store.Tokens;
import dev.facedown.table.Subscription;
import dev.facedown.table.Viewer;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The table that follows a finished one. Its id follows from the old table's, so players who ask at once, on any
 * servers, set one table. Each new token follows from the old token, so asking twice gives the same link.
 */
public final class Rematch {
    private final String id;
    private final Database database;
    private final Set<Runnable> listeners = ConcurrentHashMap.newKeySet();
    private volatile boolean exists;

    Rematch(String oldTableId, Database database) {
        this.id = UUID.nameUUIDFromBytes(("rematch " + oldTableId).getBytes(UTF_8))
                .toString();
        this.database = database;
    }

    public String tableId() {
        return id;
    }

    /** Returns whether the last {@link #refresh} found the new table. */
    public boolean exists() {
        return exists;
    }

    /** Looks for the new table, which another server may have set. */
    public void refresh() {
        if (!exists && database.hasTable(id)) {
            exists = true;
            listeners.forEach(Runnable::run);
        }
    }

    /** Calls a listener, which must not block, when the new table is found. */
    public Subscription onFound(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** Gives the holder of an old token the same place at the new table, and returns their token there. */
    public String admit(String oldToken, Viewer viewer) {
        String token = Tokens.following(oldToken);
        database.addLink(Tokens.hash(token), new Database.Link(id, viewer));
        return token;
    }
}
