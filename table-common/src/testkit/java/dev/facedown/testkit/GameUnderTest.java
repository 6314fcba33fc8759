package dev.facedown.testkit;

import dev.facedown.table.GameType;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.Game;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/**
 * A description of your game, from which {@link RulesContract} and {@link SecrecyContract} play it. Make every random
 * choice with the generator that a method is given, so that a failure happens again on the next run.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface GameUnderTest<C, E, V> {

    /** Returns the game's rules. */
    Game<C, E, V> game();

    /** Returns the game's type, whose sentences, boards and buttons are checked too. */
    GameType<C, E, V> type();

    /**
     * Returns commands of every kind to try in this view, both legal and illegal. If the view's seat is awaited, at
     * least one command must be legal. Leave out resigning, which the contracts try by themselves.
     */
    List<C> commandsToTry(V view, Random random);

    /**
     * Returns the part of an event that the rules show this viewer, if that part depends on a draw or on a secret.
     * Examples are a die that everyone sees, the viewer's own card, and a hand that is turned up at the end. Return
     * nothing for any other event.
     *
     * <p>{@link SecrecyContract} reports whatever else a viewer learns as a leak, so returning too much hides leaks. The
     * event has all its secrets. Write this method from the rules, and do not call the game's {@code redact}, since
     * that is what is being tested.
     */
    Optional<?> shows(E event, Viewer viewer);

    /**
     * Returns a command with another secret than the given one, such as another card played face down. Return the given
     * command if it holds nothing that is secret from this viewer, or if there is no other choice. A result that is
     * illegal in the twin game is ignored.
     *
     * @param sendersView the sender's view in the twin game, where the sender may have other secrets
     */
    C twin(C command, Seat sender, V sendersView, Viewer viewer, Random random);

    /** Chooses the players and options of one test game. By default it takes any preset and any number of players. */
    default Table.Builder<C, E, V> newTable(Random random) {
        GameType<C, E, V> type = type();
        List<String> presets = List.copyOf(type.presets().values());
        String rules = presets.get(random.nextInt(presets.size()));
        return type.table(random.nextInt(type.minPlayers(), type.maxPlayersUnder(rules) + 1), rules);
    }

    /**
     * Chooses how the seats play one test game. The function lists commands for a view, and the first legal one is
     * played. By default it shuffles {@link #commandsToTry}. Override this method if random play seldom reaches some
     * part of your game.
     */
    default Function<V, List<C>> playStyle(Random random) {
        return view -> {
            List<C> commands = new ArrayList<>(commandsToTry(view, random));
            Collections.shuffle(commands, random);
            return commands;
        };
    }

    /** Returns how many games each test plays. The default is 60. */
    default int games() {
        return 60;
    }

    /** Returns after how many moves a test game is aborted. The default is 250. */
    default int maxMoves() {
        return 250;
    }
}
