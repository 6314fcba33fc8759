package dev.facedown.examples.web.http;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * A fixed-window rate limiter with a count for each key. Each new window clears the counts, which bounds its memory.
 */
public final class RateLimiter {
    private final int permits;
    private final long windowMillis;
    private final Clock clock;
    private final Map<String, Integer> counts = new HashMap<>();
    private long windowStart;

    public RateLimiter(int permits, Duration window, Clock clock) {
        this.permits = permits;
        this.windowMillis = window.toMillis();
        this.clock = clock;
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
