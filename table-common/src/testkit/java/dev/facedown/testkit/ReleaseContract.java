package dev.facedown.testkit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Narrator;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import tools.jackson.databind.node.ObjectNode;

/** What a published game commits to: its API, its golden saves and its playthrough. */
public interface ReleaseContract<C, E, V> extends Contract<C, E, V> {

    /** Returns the seed of a game that is worth reading and keeping: varied, not long, and played to its end. */
    long goldenSeed();

    /** Returns the keys of the options that the game's first release had. Never add to them. */
    Set<String> optionsOfFormatOne();

    @Example
    default void programsWrittenForTheReleaseKeepWorking() {
        Api.assertCompatible(subject().commandFamily());
    }

    @Example
    default void theGoldenSavesOpenWhole() {
        for (String name : List.of("unfinished", "finished")) {
            Path save = Path.of("src/test/resources/saves/format-1", name + ".jsonl");
            Path views = save.resolveSibling(name + ".views.jsonl");
            // Once written, a golden save stands for users' saves, so not even an update may replace it.
            if (Golden.UPDATE && !Files.exists(save)) {
                Table<C, E, V> whole = play(goldenSeed()).table;
                long version = name.equals("finished") ? whole.version() : whole.version() * 2 / 3;
                Table<C, E, V> table = subject()
                        .game()
                        .restore(Save.of(whole.save()).withVersion(version))
                        .open();
                Golden.write(save, table.save());
                Golden.write(
                        views, viewsAt(table).map(subject().json()::writeView).collect(joining("\n", "", "\n")));
            }
            Table<C, E, V> table = subject()
                    .game()
                    .restore(Save.of(Golden.read(save)))
                    .random(play(1).luck())
                    .open();
            assertThat(table.save()).isEqualTo(Golden.read(save));
            assertThat(table.isOver()).isEqualTo(name.equals("finished"));
            assertThat(viewsAt(table).toList())
                    .isEqualTo(Golden.read(views)
                            .lines()
                            .map(subject().json()::readView)
                            .toList());
            Playthrough.playOn(subject(), table, Playthrough.random(1), new ArrayList<>());
            assertThat(subject().game().state(Save.of(table.save())).outcome()).isEqualTo(table.outcome());
        }
    }

    /** An option that is always written would make the first release refuse every save as damaged. */
    @Example
    default void aGameThatUsesNothingNewIsSavedAsTheFirstReleaseSavedIt() {
        List<String> released = Golden.read(Path.of("src/test/resources/saves/format-1/finished.jsonl"))
                .lines()
                .map(this::withItsCommandTidied)
                .toList();
        assertThat(play(goldenSeed()).table.save().lines())
                .containsExactlyElementsOf(
                        Forgery.withFreshChecksums(released).lines().toList());
    }

    /** The first release kept a command's padding, and reads one without it just the same. */
    private String withItsCommandTidied(String line) {
        ObjectNode tree = (ObjectNode) Trees.MAPPER.readTree(line);
        if (tree.has("command")) {
            C typed = subject().json().readCommand(tree.get("command").toString());
            String tidied =
                    subject().json().writeCommand(Internals.tidied(subject().game(), typed));
            tree.set("command", Trees.MAPPER.readTree(tidied));
        }
        return tree.toString();
    }

    @Example
    default void everyOptionSinceTheFirstReleaseNamesItsSaveFormat() {
        Set<String> declared = new HashSet<>(optionsOfFormatOne());
        declared.addAll(Internals.optionFormats(subject().game()).keySet());
        assertThat(((Shape.Struct) Shapes.of(subject().rulesCodec())).fields())
                .map(Shape.Field::key)
                .containsExactlyInAnyOrderElementsOf(declared);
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
        StringBuilder text = new StringBuilder(game.setUp.players() + " players, " + game.setUp.rules() + "\n");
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
