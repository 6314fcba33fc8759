package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Narrator;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.testkit.internal.Playthrough;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;

/** What a published game commits to: its API, its golden saves and its playthrough. */
public interface ReleaseContract<C, E, V> extends Contract<C, E, V> {

    /** Returns the seed of a game that is worth reading and keeping: varied, not long, and played to its end. */
    long goldenSeed();

    @Example
    default void theApiIsAsListed() {
        Api.assertCurrent(subject().commandFamily());
    }

    /** A golden save stands for users' saves, so nothing writes one again, not even {@code -Dgolden=update}. */
    @Example
    default void theGoldenSavesOfEveryFormatOpenWholeAndGoOnWithTheirLinesUnchanged() throws IOException {
        List<Path> saves;
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/saves"))) {
            saves = files.filter(file -> file.toString().matches(".*(?<!views)\\.jsonl"))
                    .toList();
        }
        assertThat(saves).map(save -> save.getParent().getFileName().toString()).contains("format-1", "format-3");
        for (Path save : saves) {
            Path views = save.resolveSibling(save.getFileName().toString().replace(".jsonl", ".views.jsonl"));
            String stored = Golden.read(save);
            List<String> appended = new ArrayList<>();
            Table<C, E, V> table = subject()
                    .game()
                    .restore(Save.of(stored))
                    .random(play(1).luck())
                    .store(entry -> appended.add(entry.line()))
                    .open();
            assertThat(table.save()).isEqualTo(lastOfEachVersion(stored));
            assertThat(subject().type().howToPlay(table.rules())).isNotEmpty();
            assertThat(table.isOver()).isEqualTo(save.endsWith("finished.jsonl"));
            assertThat(viewsAt(table).toList())
                    .isEqualTo(Golden.read(views)
                            .lines()
                            .map(subject().json()::readView)
                            .toList());

            Playthrough.playOn(subject(), table, Playthrough.random(1));
            Table<C, E, V> again = subject()
                    .game()
                    .restore(Save.of(stored + String.join("\n", appended)))
                    .open();
            assertThat(again.outcome()).isPresent().isEqualTo(table.outcome());
            assertThat(again.save()).isEqualTo(table.save()).startsWith(lastOfEachVersion(stored));
        }
    }

    private static String lastOfEachVersion(String save) {
        Map<Integer, String> lines = new TreeMap<>();
        save.lines()
                .forEach(line ->
                        lines.put(Trees.MAPPER.readTree(line).get("version").asInt(), line + "\n"));
        return String.join("", lines.values());
    }

    private Stream<V> viewsAt(Table<C, E, V> table) {
        return Stream.concat(
                        Stream.of(Viewer.spectator()),
                        IntStream.range(0, table.players()).mapToObj(Seat::of))
                .map(table::view);
    }

    /** A leak, or a change of wording, shows in this file's diff. */
    @Example
    default void theGoldenPlaythroughShowsWhatEachViewerIsTold() {
        Playthrough<C, E, V> game = play(goldenSeed());
        Narrator<E> english = subject().narrator(Locale.ENGLISH);
        StringBuilder text = new StringBuilder(game.table.players() + " players, " + game.table.rules() + "\n");
        for (Update<E, V> open : game.table.updatesSince(Viewer.spectator(), -1)) {
            text.append("\n" + open.version() + (open.drew() ? ", drew" : "") + (open.revealed() ? ", revealed" : ""));
            text.append(", awaiting " + open.awaitedSince() + "\n");
            english.tell(open, Viewer.spectator()).forEach(sentence -> text.append("  " + sentence + "\n"));
            text.append(
                    "  " + String.join("", subject().narrator(Locale.JAPANESE).tell(open, Viewer.spectator())) + "\n");
            for (Seat seat : game.seats()) {
                List<E> own = game.table.updateAt(seat, open.version()).events();
                own.stream()
                        .filter(event -> !open.events().contains(event))
                        .forEach(event -> text.append(
                                "  to " + english.name(seat) + " alone: " + english.tell(event, seat) + "\n"));
            }
        }
        Golden.assertCurrent("src/test/resources/playthrough.txt", text.toString());
    }
}
