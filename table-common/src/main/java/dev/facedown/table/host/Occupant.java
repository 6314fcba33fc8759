package dev.facedown.table.host;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The person or bot in one seat of a match. An occupant is immutable, and equal by value. */
public final class Occupant {
    private static final int MAX_NAME_LENGTH = 255;

    private final boolean bot;
    private final String name;

    private Occupant(boolean bot, String name) {
        if (name.codePointCount(0, name.length()) > MAX_NAME_LENGTH) {
            throw new IllegalArgumentException("a name may have up to " + MAX_NAME_LENGTH + " characters");
        }
        this.bot = bot;
        this.name = name;
    }

    /**
     * Creates a person with this name. The host only stores the name, and does not authenticate anyone.
     *
     * <p>An erasure does not remove the name, so use an account id instead of a real name.
     *
     * @throws IllegalArgumentException if the name has more than 255 characters
     */
    public static Occupant person(String name) {
        return new Occupant(false, requireNonNull(name, "name"));
    }

    /**
     * Creates a bot of one of the game's {@linkplain dev.facedown.table.GameType#botLevels levels}, such as
     * {@code "casual"}. The level is checked when the bot is given a seat.
     */
    public static Occupant bot(String level) {
        return new Occupant(true, requireNonNull(level, "level"));
    }

    /** Returns whether this is a bot. */
    public boolean isBot() {
        return bot;
    }

    /** Returns a person's name, or a bot's level. */
    public String name() {
        return name;
    }

    @JsonValue
    private Map<String, String> toJackson() {
        return Collections.singletonMap(bot ? "bot" : "person", name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Occupant that && bot == that.bot && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return 2 * name.hashCode() + (bot ? 1 : 0);
    }

    /** Returns a description that leaves out a person's name, because a player may have written that name. */
    @Override
    public String toString() {
        return bot ? "Bot[" + name + "]" : "Person";
    }
}
