package dev.facedown.table;

/**
 * The {@link Store} failed, with this exception's cause, so the table is as it was. The entry may have been written
 * all the same: {@linkplain Table#catchUp catch up}, then send the request again with its id.
 */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long version;

    /** Reports the failure to store this version. */
    public StoreException(long version, Throwable cause) {
        // The cause's own message stays out, since a database may quote the line in it.
        super("version " + version + " could not be stored: " + cause.getClass().getName(), cause);
        this.version = version;
    }

    /** Returns the version that was not committed. */
    public long version() {
        return version;
    }
}
