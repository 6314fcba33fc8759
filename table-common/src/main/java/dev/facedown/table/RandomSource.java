package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.internal.random.CheckedSource;
import dev.facedown.table.internal.random.KeyedSource;
import dev.facedown.table.internal.random.ScriptedSource;
import dev.facedown.table.internal.random.SeededSource;
import java.security.SecureRandom;

/**
 * Where a game's chance comes from. Any generator plugs in as {@code generator::nextInt}.
 *
 * <p>A table draws only for a command that it accepts, and from one thread at a time. No drawn number reaches a view,
 * an event or a save, unless the game shows it, as it does a die.
 */
@FunctionalInterface
public interface RandomSource {

    /** Returns a number from 0 up to but not including {@code bound}, which is positive. */
    int nextInt(int bound);

    /**
     * Returns the source for a game that has made this many draws. A table calls this before each command and draws
     * from the result, so a repeatable source stays in step after a restore, a failed store or another server's moves.
     *
     * <p>The default returns this source, which is right for any that cannot be repeated.
     */
    default RandomSource after(long draws) {
        return this;
    }

    /** Returns a thread-safe source that players cannot predict. Tables use it unless given another. */
    static RandomSource secure() {
        return new SecureRandom()::nextInt;
    }

    /**
     * Returns a source whose nth draw follows from the secret and n alone, by HMAC-SHA-256 and without bias, the same
     * in every release. Nobody can predict it without the secret. A table counts its own draws from 0, so a restored
     * table with the same secret goes on as the first would have, and {@link GameType#audit} can check its save.
     * The source is thread-safe, and keeps no reference to the array.
     *
     * <p><b>Use a fresh secret for each game,</b> such as 32 bytes from {@link SecureRandom}: games with one secret
     * have the same luck. Give a bot a source of its own, or its moves may give the table's draws away.
     *
     * @throws IllegalArgumentException if the secret has fewer than 16 bytes
     */
    static RandomSource keyed(byte[] secret) {
        return KeyedSource.of(requireNonNull(secret, "secret"));
    }

    /**
     * Returns a source whose nth draw follows from the seed and n alone, the same on every JDK and in every release. A
     * table counts its own draws from 0, so tables with one seed have the same luck, and a restored table with that
     * seed goes on as the first would have. Drawing from it directly is not thread-safe.
     *
     * <p><b>Only for tests and simulations:</b> a dozen dice give a small seed away, and every later draw with it.
     * Where people play, use {@link #keyed}.
     */
    static RandomSource seeded(long seed) {
        return new SeededSource(seed, 0);
    }

    /**
     * Returns a source for tests, which gives exactly these draws in order. It throws {@link IllegalStateException}
     * when they run out, or when one is not below the bound asked for.
     */
    static RandomSource scripted(int... draws) {
        return new ScriptedSource(draws);
    }

    /**
     * Returns a source with the same draws, which throws {@link IllegalStateException} for one that is out of range.
     * Hosts need not call this: tables, both games and their bots already draw through it, as a third game should.
     */
    static RandomSource checked(RandomSource random) {
        return new CheckedSource(requireNonNull(random, "random"));
    }
}
