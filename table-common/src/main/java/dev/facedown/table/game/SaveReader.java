package dev.facedown.table.game;

import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.List;

/** Folds stored lines into a history. It decides no rule, so a later fix to the rules cannot lock out an old game. */
final class SaveReader {

    private SaveReader() {}

    static <C, E, V> History<C, E, V> read(Game<C, E, V> game, Save save) {
        if (Json.isLongerThan(save.text(), save.maxBytes())) {
            throw new SaveException(
                    1, SaveException.TOO_LARGE, "the save is longer than the limit of " + save.maxBytes() + " bytes");
        }
        StoredLines lines = StoredLines.of(save.text());
        StoredLine header = lines.next();
        if (header == null) {
            throw new SaveException(1, SaveException.DAMAGED, "the save is empty");
        }
        History<C, E, V> history = header.opening(game);
        for (int version = 0; version < save.version().orElse(Long.MAX_VALUE); version++) {
            StoredLine line = lines.next();
            if (line == null && save.version().isPresent()) {
                throw new SaveException(
                        lines.end(),
                        SaveException.GAP,
                        "the save ends at version " + version + ", before "
                                + save.version().getAsLong());
            }
            if (line == null) {
                break;
            }
            StoredLine.Folded<C, E, V> next = line.following(history.now(), history.line(version), game);
            history.add(next.move(), next.moment());
            history.keep(next.line());
        }
        return history;
    }

    /** Returns the moves in these lines that a history lacks, all verified, and leaves the history as it is. */
    static <C, E, V> List<StoredLine.Folded<C, E, V>> news(History<C, E, V> history, List<String> texts) {
        List<StoredLine.Folded<C, E, V>> news = new ArrayList<>();
        int known = history.now().version();
        Moment<C, E, V> moment = history.now();
        Line previous = history.line(known);
        StoredLines lines = new StoredLines(texts.iterator());
        for (StoredLine line = lines.next(); line != null; line = lines.next()) {
            int version = line.version();
            if (version <= moment.version()) {
                line.requireSameAs(
                        version <= known
                                ? history.line(version)
                                : news.get(version - known - 1).line());
            } else {
                StoredLine.Folded<C, E, V> next = line.following(moment, previous, history.game);
                news.add(next);
                moment = next.moment();
                previous = next.line();
            }
        }
        return news;
    }
}
