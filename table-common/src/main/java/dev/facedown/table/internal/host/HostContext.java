package dev.facedown.table.internal.host;

import dev.facedown.table.StoreException;
import dev.facedown.table.internal.table.TableLog;

/** What all of a host's matches share. */
final class HostContext {
    final HostOptions options;
    final Uptime uptime;
    final Logs logs;
    final Tasks tasks;
    final Announcer announcer;
    private volatile boolean closed;

    HostContext(HostOptions options) {
        this.options = options;
        uptime = new Uptime(options);
        logs = new Logs(options, uptime);
        tasks = new Tasks(options.scheduler(), this::isClosed);
        announcer = new Announcer(options, tasks);
    }

    boolean isClosed() {
        return closed;
    }

    void close() {
        closed = true;
    }

    void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the host is closed");
        }
    }

    /** Logs a failure of the host's own work, unless it comes of closing, or of an outage, which is logged once. */
    void report(String what, Throwable failure) {
        if (!closed && !(failure instanceof StoreException && uptime.isDown())) {
            TableLog.failed(() -> what, failure);
        }
    }
}
