package dev.facedown.examples.web;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Allows each key so many acts in a window of time. It forgets everyone with each new window, so it stays small. */
final class RateLimit {
    private final int acts;
    private final long windowMillis;
    private final Clock clock;
    private final Map<String, Integer> counts = new HashMap<>();
    private long windowBegan;

    RateLimit(int acts, Duration window, Clock clock) {
        this.acts = acts;
        this.windowMillis = window.toMillis();
        this.clock = clock;
    }

    synchronized boolean allows(String key) {
        long now = clock.millis();
        if (Math.abs(now - windowBegan) >= windowMillis) {
            windowBegan = now;
            counts.clear();
        }
        return counts.merge(key, 1, Integer::sum) <= acts;
    }
}
