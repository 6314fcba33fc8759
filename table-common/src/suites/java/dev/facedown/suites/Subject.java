package dev.facedown.suites;

import dev.facedown.table.GameJson;
import dev.facedown.table.Narrator;
import dev.facedown.table.Table;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Json;
import dev.facedown.testkit.GameUnderTest;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** What a game tells the shared suites about itself, beyond what it tells the test kit. */
public interface Subject<C, E, V> extends GameUnderTest<C, E, V> {

    record SetUp(int players, String rules) {}

    /** A style of play for a whole game. */
    interface Policy<C, V> {
        /** Returns a legal command if the view's seat is awaited. Otherwise returns an interruption, or nothing. */
        Optional<C> choose(V view, Random random);
    }

    default GameJson<C, E, V> json() {
        return type().json();
    }

    Codec<?> rulesCodec();

    Narrator<E> narrator(Locale language);

    Class<C> commandFamily();

    Class<E> eventFamily();

    /** Picks a number of players and options. */
    SetUp setUp(Random random);

    /** Picks a style of play. Include biased ones: uniform play seldom reaches the edge cases. */
    Policy<C, V> policy(Random random);

    default C resign() {
        return type().resignCommand().orElseThrow();
    }

    /** Returns whether the view's list of legal moves has this command. It must not call the view's {@code check}. */
    boolean isListed(V view, C command);

    @Override
    default Table.Builder<C, E, V> newTable(Random random) {
        SetUp setUp = setUp(random);
        return game().table(setUp.players(), Json.parse(setUp.rules()));
    }

    @Override
    default Function<V, List<C>> playStyle(Random random) {
        Policy<C, V> policy = policy(random);
        return view -> policy.choose(view, random).stream().toList();
    }
}
