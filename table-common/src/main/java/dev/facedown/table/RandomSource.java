package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.internal.random.CheckedSource;
import dev.facedown.table.internal.random.KeyedSource;
import dev.facedown.table.internal.random.ScriptedSource;
import dev.facedown.table.internal.random.SeededSource;
import java.security.SecureRandom;

/**
 * A source of random numbers for a table or a bot. To use a generator of your own, pass {@code generator::nextInt}.
 *
 * <p>A table draws only for a command that it accepts, and from only one thread at a time. A drawn number never appears
 * in a view, an event or a save, unless the game shows the number, as with a die.
 */
@FunctionalInterface
public interface RandomSource {

    /** Returns a number that is at least 0 and less than {@code bound}. The bound is always positive. */
    int nextInt(int bound);

    /**
     * Returns the source to use for a game that has already made this many draws. A table calls this method before each
     * command, and draws from the result. A repeatable source thereby stays in step after a restore, a failed write, or
     * another server's moves.
     *
     * <p>The default implementation returns this source, which is right for any source that is not repeatable.
     */
    default RandomSource after(long draws) {
        return this;
    }

    /**
     * Returns a thread-safe source that players cannot predict, backed by {@link SecureRandom}. This is a table's
     * default source.
     */
    static RandomSource secure() {
        return new SecureRandom()::nextInt;
    }

    /**
     * Returns a repeatable source that nobody can predict without the secret. Use it to prove that a game's draws were
     * fair, with {@link GameType#audit}.
     *
     * <p>The nth draw depends only on the secret and on n. It is computed with HMAC-SHA-256, has no bias, and is the
     * same in every release. Each table counts its own draws from 0, so a restored table with the same secret continues
     * as the original table would have. The source is thread-safe, and keeps no reference to the array.
     *
     * <p><b>Use a fresh secret for each game</b>, such as 32 bytes from {@link SecureRandom}. Games that share a secret
     * get the same draws. Give each bot a separate source, or the bot's moves may reveal the table's draws.
     *
     * @throws IllegalArgumentException if the secret has fewer than 16 bytes
     */
    static RandomSource keyed(byte[] secret) {
        return KeyedSource.of(requireNonNull(secret, "secret"));
    }

    /**
     * Returns a repeatable source for tests and simulations.
     *
     * <p>The nth draw depends only on the seed and on n, and is the same on every JDK and in every release. Each table
     * counts its own draws from 0. So tables with the same seed get the same draws, and a restored table continues as
     * the original table would have. Calling the source directly is not thread-safe.
     *
     * <p><b>Do not use this source where people play.</b> A dozen dice are enough to work out a small seed, and with it
     * every later draw. Use {@link #keyed} instead.
     */
    static RandomSource seeded(long seed) {
        return new SeededSource(seed, 0);
    }

    /**
     * Returns a source for tests, which gives exactly these numbers in order. The source throws
     * {@link IllegalStateException} when the numbers run out, or when a number is not below the requested bound.
     */
    static RandomSource scripted(int... draws) {
        return new ScriptedSource(draws);
    }

    /**
     * Wraps a source, so that a draw that is out of range throws {@link IllegalStateException}.
     *
     * <p>Only a game's author needs this method. Tables, Skull, Barbarossa and their bots already wrap the sources that
     * they are given.
     */
    static RandomSource checked(RandomSource random) {
        return new CheckedSource(requireNonNull(random, "random"));
    }
}
