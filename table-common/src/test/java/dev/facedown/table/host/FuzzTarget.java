package dev.facedown.table.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.Golden;
import dev.facedown.suites.hosting.ErrorOutput;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import java.nio.file.Path;
import java.util.List;

/** What the {@code fuzz} profile runs: the reader of a match's log. */
public final class FuzzTarget {
    private FuzzTarget() {}

    /** Leaves each start of the golden log in the working folder, which is the corpus that Jazzer starts from. */
    public static void fuzzerInitialize() {
        List<String> golden = LogFormatTest.GOLDEN;
        for (int length = 1; length <= golden.size(); length++) {
            Golden.write(Path.of("seed-" + length), String.join("\n", golden.subList(0, length)));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws Exception {
        playsOnOrIsRefused(List.of(new String(input, UTF_8).split("\n", -1)));
    }

    /** Returns whether the log opened. It fails if anything but a {@link SaveException} is thrown or logged. */
    static boolean playsOnOrIsRefused(List<String> log) throws Exception {
        World world = new World();
        LogFormatTest.store(world.storage, "m", log);
        Host host = world.start().host;
        try {
            Match<?, ?, ?> match = host.find("m").orElseThrow();
            match.deadlines();
            match.bankLeft(Seat.of(0));
            match.resume();
            String logged = ErrorOutput.of(() -> world.pass(500));
            assertThat(logged.lines().filter(line -> line.contains("Exception")))
                    .allMatch(line -> line.contains("the bot level"));
            match.table().abort();
        } catch (SaveException refusal) {
            return false;
        }
        assertThat(world.start().host.find("m").orElseThrow().table().isOver()).isTrue();
        return true;
    }
}
