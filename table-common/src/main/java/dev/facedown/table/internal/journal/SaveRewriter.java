package dev.facedown.table.internal.journal;

import dev.facedown.table.Save;
import dev.facedown.table.internal.history.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Writes a save again with other commands and events, the checksums that follow, and a version that says so. */
public final class SaveRewriter {

    private SaveRewriter() {}

    public static <C, E, V> Save rewrite(
            LineCodec<C, E, V> codec, Save save, BiFunction<Long, C, C> commands, BiFunction<Long, E, E> events) {
        Journal<C, E, V> journal = SaveReader.read(codec, save);
        JournalLine line = journal.line(0);
        StringBuilder text = new StringBuilder(line.text()).append('\n');
        boolean changed = false;
        for (int version = 1; version <= journal.history().now().version(); version++) {
            Move<C, E> move = journal.history().move(version);
            Move<C, E> edited = edited(version, move, commands, events);
            // Lines before the first change stay as they were stored, whichever release wrote them.
            changed = changed || !edited.equals(move);
            line = changed ? codec.writeMove(version, edited, line, List.of()) : journal.line(version);
            text.append(line.text()).append('\n');
        }
        if (changed) {
            // Taking a version makes the store's unique key stop any table that still has the old checksums.
            int next = journal.history().now().version() + 1;
            text.append(codec.writeMove(next, Move.erasure(), line, List.of()).text())
                    .append('\n');
        }
        Save whole = Save.of(text.toString()).withMaxBytes(save.maxBytes());
        // The host is about to replace its only copy, so this one must be known to open.
        SaveReader.read(codec, whole);
        return whole;
    }

    private static <C, E> Move<C, E> edited(
            long version, Move<C, E> move, BiFunction<Long, C, C> commands, BiFunction<Long, E, E> events) {
        C command = move.command() == null ? null : commands.apply(version, move.command());
        List<E> edited = new ArrayList<>();
        move.events().forEach(event -> edited.add(events.apply(version, event)));
        return new Move<>(move.seat(), move.id(), command, move.claimants(), edited, move.draws(), move.erased());
    }
}
