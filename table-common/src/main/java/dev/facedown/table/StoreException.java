package dev.facedown.table;

/**
 * An exception for a failure of a table's {@link Store} or a host's storage. <b>The move may have been stored even
 * so.</b> To have the move played exactly once, send the same request again, with the same id and version.
 *
 * <p>After a store fails, the table is as it was, and no listener has been notified. If the store has a unique key,
 * pass the stored lines after {@link Table#version} to {@link Table#catchUp} before you retry. A host catches up by
 * itself.
 *
 * <p>The cause is the store's own exception. A database may quote the journal line in that exception, so never show the
 * cause to a player.
 */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long version;

    /** Creates an exception for a version that could not be stored. */
    public StoreException(long version, Throwable cause) {
        this(version, cause, false);
    }

    /**
     * Creates an exception for a version that could not be stored.
     *
     * @param failedBefore whether an earlier write of this version failed too, in which case the message says how to
     *     recover
     */
    public StoreException(long version, Throwable cause, boolean failedBefore) {
        // The cause's own message stays out, since a database may quote the line in it.
        super(
                "version " + version + " could not be stored: "
                        + cause.getClass().getName() + (failedBefore ? advice(version) : ""),
                cause);
        this.version = version;
    }

    /** Creates an exception for a failure of a host's storage. The message must not quote a secret. */
    public StoreException(String message, Throwable cause) {
        super(message, cause);
        this.version = -1;
    }

    private static String advice(long version) {
        return ". An earlier write of it failed too. If that one got through, or another server has the version,"
                + " a unique key refuses every new write: pass the stored lines after version " + (version - 1)
                + " to catchUp, or restore the table from the store, and then send the request again";
    }

    /** Returns the version that was not committed, or -1 if a host's storage failed. */
    public long version() {
        return version;
    }
}
