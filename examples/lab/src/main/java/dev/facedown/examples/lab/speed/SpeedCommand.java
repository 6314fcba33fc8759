package dev.facedown.examples.lab.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * Times every feature with JMH, and prints a table for each game. {@code docs/performance.md} quotes some of the rows.
 *
 * <p>The games are recorded first, so that choosing a move is not timed. Each feature then runs in a new JVM for each
 * {@link Length} of game. The tables have these columns:
 *
 * <ul>
 *   <li>Cold is the JVM's first call, measured once. It includes loading the classes and data that only this feature
 *       needs. It leaves out the JVM's start, and whatever was loaded to prepare the input.
 *   <li>Warm is the median of five measurements after the warm-up. The percentage is half their range.
 *   <li>Bytes is what a warm call allocates, on all threads.
 *   <li>Growth is the warm time in a long game, divided by the warm time in a usual game.
 *   <li>Ratio is the time of the other release, or of boardgame.io, divided by this release's time. A dash marks a
 *       feature that the other release lacks. Both releases get the same recorded games, but each uses its own bots and
 *       standard topic list.
 * </ul>
 */
@Command(name = "speed", description = "Times every feature of both games, cold and warm, in about ten minutes.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields in.
public final class SpeedCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--only",
            description = "A regular expression to find in a row's name, such as 'Skull, usual: A served move'.")
    Pattern only = Pattern.compile("");

    @Option(
            names = "--headline",
            description = "Runs only served moves, their JSON and sentences, random moves, a question and a game.")
    boolean headline;

    @Option(
            names = "--against",
            split = ",",
            description = "Another release's three jars, or a folder that has them. Each row is run on those too.")
    List<Path> against = new ArrayList<>();

    @Option(
            names = "--peer",
            description = "The folder examples/lab/peer, to run boardgame.io beside Skull's served moves.")
    @Nullable
    Path peerFolder;

    @Option(names = "--forks", description = "JVMs for each figure (default: ${DEFAULT-VALUE}).")
    int forks = 1;

    @Option(names = "--warm-up", description = "Seconds for each JVM (default: from 1 to 25, by row).")
    @Nullable
    Integer warmUp;

    @Option(names = "--gc", description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    Collector collector = Collector.G1;

    private final List<List<String>> peerRows = new ArrayList<>();
    private final Set<String> lacks = new TreeSet<>();
    private Markdown markdown;
    private Jmh jmh;
    private @Nullable Peer peer;

    /** The garbage collectors, as the JVM's flags spell them. */
    enum Collector {
        G1,
        Parallel
    }

    @Override
    public Integer call() throws RunnerException, IOException {
        List<Row<?, ?, ?>> rows = Row.all().stream()
                .filter(row -> only.matcher(row.name()).find()
                        && (!headline || row.feature().isHeadline()))
                .toList();
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("no row's name has a match for " + only);
        }
        if (forks < 1 || (warmUp != null && warmUp < 0)) {
            throw new IllegalArgumentException("--forks must be at least 1, and --warm-up at least 0");
        }
        Release other = against.isEmpty() ? null : Release.of(against);
        peer = peerFolder == null ? null : new Peer(peerFolder);
        markdown = new Markdown(spec.commandLine().getOut());

        Path recordings = Files.createTempDirectory("facedown-speed");
        recordings.toFile().deleteOnExit();
        jmh = new Jmh(recordings, forks, warmUp, collector.name());
        for (Subject<?, ?, ?> subject : Subject.all()) {
            List<Row<?, ?, ?>> own = rows.stream()
                    .filter(row -> row.subject().name().equals(subject.name()))
                    .toList();
            if (own.isEmpty()) {
                continue;
            }
            record(subject, recordings);
            if (other == null) {
                printLengths(subject, own);
            } else {
                printReleases(subject, own, other);
            }
            markdown.line("");
        }
        if (!peerRows.isEmpty()) {
            markdown.headings(List.of("Skull", "Facedown", "boardgame.io", "Ratio"));
            peerRows.forEach(markdown::row);
            markdown.line("");
        }
        lacks.forEach(lack -> markdown.line("The other release lacks " + lack));
        return 0;
    }

    private void record(Subject<?, ?, ?> subject, Path folder) throws IOException {
        List<Long> moves = new ArrayList<>();
        for (Length length : Length.values()) {
            Recording<?, ?, ?> recording = new Recording<>(subject, length, folder);
            recording.record(length.games, Length.MOST_MOVES).toFile().deleteOnExit();
            moves.add(Math.round(recording.games().stream()
                    .mapToInt(game -> game.moves.size())
                    .average()
                    .orElseThrow()));
        }
        markdown.line("A usual game of " + subject.name() + " has " + moves.get(0) + " moves, and a long game has "
                + moves.get(1) + ".");
        markdown.line("");
    }

    private void printLengths(Subject<?, ?, ?> subject, List<Row<?, ?, ?>> rows) throws RunnerException, IOException {
        markdown.headings(
                List.of(subject.name(), "Cold", "Warm", "Bytes", "Long game: cold", "Warm", "Bytes", "Growth"));
        for (String title :
                rows.stream().map(row -> row.feature().title()).distinct().toList()) {
            Map<Length, Figures> measured = new EnumMap<>(Length.class);
            for (Row<?, ?, ?> row : rows) {
                if (row.feature().title().equals(title)) {
                    measured.put(row.length(), measure(row));
                }
            }
            List<String> cells = new ArrayList<>(List.of(title));
            for (Length length : Length.values()) {
                Figures figures = measured.get(length);
                cells.addAll(
                        figures == null
                                ? List.of("", "", "")
                                : List.of(
                                        Markdown.time(figures.coldNanos()),
                                        Markdown.warm(figures),
                                        Markdown.bytes(figures)));
            }
            Figures usual = measured.get(Length.USUAL);
            Figures late = measured.get(Length.LONG);
            cells.add(usual == null || late == null ? "" : Markdown.ratio(late.warmNanos(), usual.warmNanos()));
            markdown.row(cells);
        }
    }

    private void printReleases(Subject<?, ?, ?> subject, List<Row<?, ?, ?>> rows, Release other)
            throws RunnerException, IOException {
        markdown.headings(List.of(
                subject.name(),
                "Cold",
                "Other release",
                "Ratio",
                "Warm",
                "Other release",
                "Ratio",
                "Bytes",
                "Other release"));
        for (Row<?, ?, ?> row : rows) {
            Optional<Figures> theirs = measureIfThere(row, other);
            Figures ours = measure(row);
            markdown.row(List.of(
                    row.feature().title() + (row.length() == Length.LONG ? " (long game)" : ""),
                    Markdown.time(ours.coldNanos()),
                    theirs.map(old -> Markdown.time(old.coldNanos())).orElse(Markdown.DASH),
                    theirs.map(old -> Markdown.ratio(old.coldNanos(), ours.coldNanos()))
                            .orElse(Markdown.DASH),
                    Markdown.warm(ours),
                    theirs.map(Markdown::warm).orElse(Markdown.DASH),
                    theirs.map(old -> Markdown.ratio(old.warmNanos(), ours.warmNanos()))
                            .orElse(Markdown.DASH),
                    Markdown.bytes(ours),
                    theirs.map(Markdown::bytes).orElse(Markdown.DASH)));
        }
    }

    private Figures measure(Row<?, ?, ?> row) throws RunnerException, IOException {
        Figures ours = jmh.run(row, Release.current());
        if (peer != null && Peer.matches(row)) {
            double theirs = peer.nanosAMove(row);
            peerRows.add(List.of(
                    row.feature().title(),
                    Markdown.time(ours.warmNanos()),
                    Markdown.time(theirs),
                    Markdown.ratio(theirs, ours.warmNanos())));
        }
        return ours;
    }

    private Optional<Figures> measureIfThere(Row<?, ?, ?> row, Release other) throws RunnerException {
        try {
            return Optional.of(jmh.run(row, other));
        } catch (RunnerException failure) {
            lacks.add(Release.lackBehind(failure).orElseThrow(() -> failure));
            return Optional.empty();
        }
    }
}
