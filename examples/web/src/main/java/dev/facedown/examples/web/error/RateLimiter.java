package dev.facedown.examples.web.error;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * A fixed-window rate limiter with a count for each key. Each new window clears the counts, which bounds its memory.
 */
public final class RateLimiter {
    private final long permits;
    private final long windowMillis;
    private final Clock clock;
    private final Map<String, Integer> counts = new HashMap<>();
    private long windowStart;

    public RateLimiter(long permits, Duration window, Clock clock) {
        this.permits = permits;
        this.windowMillis = window.toMillis();
        this.clock = clock;
    }

    /** Counts a use, or throws an error with this text, whose argument is the limit. */
    public void require(String key, String errorKey) {
        if (!tryAcquire(key)) {
            throw new ApiException(ApiException.Code.TOO_MANY, errorKey, permits);
        }
    }

    public synchronized boolean tryAcquire(String key) {
        long now = clock.millis();
        if (Math.abs(now - windowStart) >= windowMillis) {
            windowStart = now;
            counts.clear();
        }
        return counts.merge(key, 1, Integer::sum) <= permits;
    }
}
