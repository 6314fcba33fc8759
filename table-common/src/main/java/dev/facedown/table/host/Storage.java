package dev.facedown.table.host;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.internal.host.storage.FileStorage;
import dev.facedown.table.internal.host.storage.MemoryStorage;
import dev.facedown.table.internal.host.storage.jdbc.JdbcStorage;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import javax.sql.DataSource;

/**
 * The database or folder in which a {@link Host} keeps its matches. Use {@link #jdbc} on a server, {@link #files} in a
 * desktop or Android app, and {@link #inMemory} in a test.
 *
 * <p><b>A storage holds every secret</b>, so keep it and its backups away from players. Back up and restore the whole
 * storage, and not single matches. Every match's clocks depend on the log {@code facedown:heartbeat}, which records the
 * outages.
 *
 * <h2>Implementing a storage</h2>
 *
 * <p>To use another database, implement the five abstract methods. A storage knows nothing about games, and only keeps
 * logs by their ids. A log has three parts:
 *
 * <ul>
 *   <li>a list of entries
 *   <li>a revision, which is a number that identifies the latest write
 *   <li>an optional due time, at which the host has work to do for the log
 * </ul>
 *
 * <p>Ids and entries are Unicode text with no control characters, and must be returned exactly as they were given. An
 * id has up to 255 characters. An entry has up to 17 MiB in UTF-8.
 *
 * <p>Every method must be thread-safe. It must see every write that has returned on any server, and must show nothing
 * that is not yet durable. It should throw within a few seconds instead of hanging. A storage does not need to retry.
 * The host retries, and finds out for itself whether a write that threw was made.
 */
public interface Storage extends AutoCloseable {

    /** The revision of a log that does not exist. */
    long ABSENT = 0;

    /**
     * Creates an empty storage in memory, for tests. Any number of hosts may share it. To simulate a restart or a
     * second server, open another host on the same object.
     */
    static Storage inMemory() {
        return new MemoryStorage();
    }

    /**
     * Opens a storage in a folder on a local disk, for a desktop or Android app. The folder is created if it is
     * missing. Each log is a text file in the subfolder {@code facedown-storage}, which only its owner can read.
     *
     * <p>A write is on disk when it returns. After a crash, a write is either complete or absent. Windows cannot sync a
     * folder, so a power cut there may undo the creation, erasure or deletion of a match.
     *
     * <p>The folder is locked against other processes. One process may open the folder several times. Those openings
     * share one storage, and the lock is held until all of them are closed.
     *
     * <p>Reading a damaged log throws a {@link dev.facedown.table.SaveException} that names the file and the place. You
     * can still delete that log, and the other logs work as usual. A file that has lost only its end looks like the
     * result of a crash, and opens as an earlier version.
     *
     * @throws IllegalStateException if another process, or a copy of this library in another class loader, has the
     *     folder open
     * @throws dev.facedown.table.StoreException if the folder cannot be read or written, or was written by a newer
     *     release
     */
    static Storage files(Path folder) {
        return new FileStorage(requireNonNull(folder, "folder"));
    }

    /**
     * Opens a storage in a SQL database, which any number of servers may share. The database may be PostgreSQL, MariaDB
     * 10.6 or later, SQLite or H2. MySQL is treated as MariaDB, but is untested. The tables {@code facedown_logs} and
     * {@code facedown_entries} are created if they are missing.
     *
     * <p>The storage borrows a connection for each operation, and never closes the data source. A connection pool is
     * faster, but is not required. <b>The data source must not return a connection that is inside one of your own
     * transactions.</b>
     *
     * <p>A write is on disk when it returns. To ensure that on H2, the storage sets {@code WRITE_DELAY} to 0 for the
     * whole database. If the database is down, locked or hung, each query gives up after 2.5 seconds. That limit cannot
     * interrupt a driver that is opening a connection, or a pool that is checking one.
     *
     * <p>After an erasure or a deletion, no row has the old text. However, H2, PostgreSQL and MariaDB keep that text in
     * their files until they reuse the space.
     *
     * @throws IllegalArgumentException if the database is of another kind, or has a setting under which a commit could
     *     be lost. The message says what to change.
     * @throws dev.facedown.table.StoreException if the database cannot be reached, or the tables cannot be created
     */
    static Storage jdbc(DataSource source) {
        return new JdbcStorage(requireNonNull(source, "source"));
    }

    /**
     * Applies a write atomically, but only if the log has the revision that the write {@linkplain Write#expected
     * expects}. This compare-and-set settles every race between servers.
     *
     * @return true when the write is durable, or false if the log has a different revision
     */
    boolean write(Write write) throws Exception;

    /** Returns a log's entries from a position onward, as one consistent snapshot. The first entry has position 0. */
    List<String> read(String id, int from) throws Exception;

    /**
     * Returns the revisions of these logs by id, and leaves out any log that does not exist. The host may pass
     * thousands of ids.
     */
    Map<String, Long> revisions(Collection<String> ids) throws Exception;

    /**
     * Returns the earliest due time of any log, or empty if no log has one. The cost must not grow with the number of
     * logs.
     */
    OptionalLong nextDue() throws Exception;

    /**
     * Takes a lease on logs that are due, so that other servers do not work on them too. This method picks up to
     * {@code max} logs that are due at or before {@code dueBy}, earliest first, and changes their due time to
     * {@code leaseEnd}. Their revisions do not change.
     *
     * <p>A lease only avoids duplicate work, so it does not need to be durable.
     *
     * @return the ids of the leased logs
     */
    List<String> claim(long dueBy, long leaseEnd, int max) throws Exception;

    /**
     * Releases the storage's resources, such as the lock on a folder. Close the storage's hosts first. The default
     * implementation does nothing.
     */
    @Override
    default void close() {}

    /** A conditional change to one log, which a host passes to {@link Storage#write}. A write is immutable. */
    final class Write {
        /** Gson and Moshi refuse a class with such a field. It comes first, so that they write nothing. */
        @SuppressWarnings("unused")
        private final Class<?> notForReflection = Write.class;

        private final String id;
        private final long expected;
        private final long revision;
        private final int from;
        private final List<String> entries;
        private final OptionalLong due;

        /** Creates a write. Each parameter is described at the method with the same name. */
        public Write(String id, long expected, long revision, int from, List<String> entries, OptionalLong due) {
            this.id = requireNonNull(id, "id");
            this.expected = expected;
            this.revision = revision;
            this.from = from;
            this.entries = List.copyOf(entries);
            this.due = requireNonNull(due, "due");
        }

        /** Returns the log's id. */
        public String id() {
            return id;
        }

        /**
         * Returns the revision that the log must have for the write to apply. For a new log, this is
         * {@link Storage#ABSENT}.
         */
        public long expected() {
            return expected;
        }

        /**
         * Returns the log's revision after the write. {@link Storage#ABSENT} means that the write deletes the log. A
         * write that changes only the due time keeps the same revision.
         */
        public long revision() {
            return revision;
        }

        /**
         * Returns the position of the first new entry. The position is either the log's length, which appends the
         * entries, or 0, which replaces all of the log's entries. A storage must keep nothing of a replaced entry.
         */
        public int from() {
            return from;
        }

        /** Returns the new entries. The list may be empty. */
        public List<String> entries() {
            return entries;
        }

        /**
         * Returns the log's new due time, or empty if the log is no longer due at any time. The time is on the host's
         * own scale, so never compare it with the database's clock.
         */
        public OptionalLong due() {
            return due;
        }

        @JsonValue
        private Object toJackson() {
            throw new UnsupportedOperationException("a write holds every secret, and has no JSON: store its entries()");
        }

        @Override
        public String toString() {
            return "Write[" + entries.size() + " entries from " + from + "]";
        }
    }
}
