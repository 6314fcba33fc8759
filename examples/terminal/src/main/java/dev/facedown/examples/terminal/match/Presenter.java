package dev.facedown.examples.terminal.match;

import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Word;
import dev.facedown.table.Narrator;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;

/** One game's output and input. It is given views and never the table, so it cannot print another player's secret. */
public interface Presenter<C, E, V> {
    Narrator<E> narrator();

    /** Returns what is different about playing this game in a terminal. */
    default List<String> terminalNotes() {
        return List.of();
    }

    /** Draws the position. */
    List<String> board(V view);

    /** Draws as much of the position as the viewer's decision needs. */
    default List<String> boardForDecision(V view) {
        return board(view);
    }

    /** Returns what the viewer should know before this decision, and has not been told yet. */
    default List<String> adviceForDecision(V view) {
        return List.of();
    }

    /** Returns all such advice, for the help. */
    default List<String> adviceForHelp() {
        return List.of();
    }

    /** Returns help with the viewer's decision, from the events that they saw, or nothing if the game has none. */
    default List<String> hint(V view, List<E> seen) {
        return List.of();
    }

    /** Returns what the viewer can type now: a row for each kind of move, with what it does. */
    Grid moves(V view);

    /** Adds this game's own words to the help. */
    default void addHelpRows(Grid help) {}

    ParsedInput<C> parse(InputLine line, V view);

    /** Tells an event in as many lines as suit a terminal, which may be none. */
    List<String> tell(E event, Viewer viewer);

    /** Returns whether someone who only watches should be shown the board after this update. */
    boolean showsBoardAfter(Update<E, V> update);

    /** Returns the word with which the viewer may interrupt, if this is a moment to stop the bots and offer it. */
    default Optional<Word> interruptWord(V view) {
        return Optional.empty();
    }
}
