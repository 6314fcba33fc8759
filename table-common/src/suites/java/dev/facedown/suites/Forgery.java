package dev.facedown.suites;

import dev.facedown.table.internal.journal.JournalLine;
import java.util.List;

/** Makes saves that pass their checksums whatever they hold, as anyone who can write to a store could. */
public final class Forgery {

    private Forgery() {}

    public static String withFreshChecksums(List<String> lines) {
        StringBuilder save = new StringBuilder();
        JournalLine previous = null;
        for (String line : lines) {
            previous = JournalLine.of(line, previous);
            save.append(previous.text()).append('\n');
        }
        return save.toString();
    }
}
