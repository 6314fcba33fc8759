package dev.facedown.suites;

import dev.facedown.table.GameJson;
import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.Game;
import dev.facedown.table.json.Codec;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/** What a game tells the contract suites about itself. Every choice comes from the given generator. */
public interface Subject<C, E, V> {

    record SetUp(int players, String rules) {}

    /** A style of play for a whole game. */
    interface Policy<C, V> {
        /** Returns a legal command if the view's seat is awaited. Otherwise returns an interruption, or nothing. */
        Optional<C> choose(V view, Random random);
    }

    Game<C, E, V> game();

    GameType<C, E, V> type();

    GameJson<C, E, V> json();

    Codec<?> rulesCodec();

    Narrator<E> narrator(Locale language);

    Class<C> commandFamily();

    Class<E> eventFamily();

    /** Picks a number of players and options. */
    SetUp setUp(Random random);

    /** Picks a style of play. Include biased ones: uniform play seldom reaches the edge cases. */
    Policy<C, V> policy(Random random);

    C resign();

    /** Returns commands of every kind to try in this view, legal and not, less resigning. */
    List<C> probes(V view, Random random);

    /** Returns whether the view's list of legal moves has this command. It must not call the view's {@code check}. */
    boolean isListed(V view, C command);

    /**
     * Returns the actor's command for a twin game (see {@link Twins}), in which the actor has this view. It is legal
     * there, and differs from the command only in what the viewer may not know. An empty result ends the comparison.
     */
    Optional<C> twin(C command, Seat actor, V actorsTwinView, Viewer viewer, Random random);

    /**
     * Returns what the rules let this unredacted event show the viewer that could differ between twins, such as a
     * flipped face. The comparison ends when these differ. Write it from the rules, never through the game's own
     * redaction.
     */
    Optional<?> shows(E event, Viewer viewer);

    /** Returns whether draws after the opening are secret, so that twins may have different ones. */
    boolean hidesDraws();
}
