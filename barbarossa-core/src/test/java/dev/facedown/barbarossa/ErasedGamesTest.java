package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Styles.any;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.MarkedGame.Text;
import dev.facedown.suites.Contract;
import dev.facedown.suites.Golden;
import dev.facedown.suites.Tally;
import dev.facedown.suites.Trees;
import dev.facedown.suites.schema.Validator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.testkit.internal.Playthrough;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.StatisticsReport;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class ErasedGamesTest {
    private static final Pattern MARKER = Pattern.compile("zq\\d+qz");
    private static final List<String> TEXT_KEYS =
            List.of("text", "topic", "reading", "synonyms", "shape", "letter", "kind");
    private static final Validator SCHEMA = new Validator(
            Trees.MAPPER.readTree(Golden.read(Path.of("src/main/resources/META-INF/facedown/barbarossa.schema.json"))));

    @Property(seed = Contract.SEED, tries = 50)
    @StatisticsReport(onFailureOnly = true)
    @Tag("slow")
    void aPlayersTextGoesAndAllElseStays(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        MarkedGame game = new MarkedGame(random);
        Seat seat = any(game.texts, random).author();
        if (random.nextBoolean()) {
            game.table.submit(seat, new BarbarossaCommand.Resign());
        }
        List<Text> chosen =
                game.texts.stream().filter(text -> text.author().equals(seat)).toList();
        check(game, chosen, save -> Barbarossa.erase(save, seat), random);
    }

    @Property(seed = Contract.SEED, tries = 30)
    @StatisticsReport(onFailureOnly = true)
    @Tag("slow")
    void aVersionsTextGoesAndAllElseStays(@ForAll long seed) {
        Random random = Playthrough.random(seed);
        MarkedGame game = new MarkedGame(random);
        Text text = any(game.texts, random);
        check(game, List.of(text), save -> Barbarossa.eraseVersion(save, text.version()), random);
    }

    @Property(seed = Contract.SEED, tries = 10)
    void nothingThatALogMightPrintHasAPlayersText(@ForAll long seed) {
        var table = new MarkedGame(Playthrough.random(seed)).table;
        table.abort();
        assertThat(markers(table.save())).isNotEmpty();
        for (var update : table.updatesSince(Seat.of(0), -1)) {
            List<Object> parts = new ArrayList<>(List.of(
                    update,
                    update.view(),
                    update.view().riddles(),
                    update.view().choices()));
            update.view()
                    .sculptures()
                    .forEach(each -> parts.add(List.of(each, each.questions(), each.clues(), each.attempts())));
            assertThat(markers(parts.toString())).isEmpty();
        }
    }

    private static void check(MarkedGame game, List<Text> chosen, UnaryOperator<Save> erasing, Random random) {
        List.of("refused", "live", "over").forEach(outcome -> Tally.requireAtLeast(3, outcome));
        Save save = Save.of(game.table.save());
        if (chosen.stream().anyMatch(text -> isInPlay(text, game))) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> erasing.apply(save))
                    .withMessageNotContaining("zq");
            Tally.count("refused");
            return;
        }
        Tally.count(game.table.isOver() ? "over" : "live");
        List<Text> gone = game.texts.stream()
                .filter(text -> chosen.contains(text) || spellsOneOf(chosen, text, game))
                .toList();
        Set<String> goneMarkers = new HashSet<>(gone.stream().map(Text::marker).toList());

        Save erased = erasing.apply(save);

        assertThat(erasing.apply(erased).text()).isEqualTo(erased.text());
        List<String> lines = erased.text().lines().toList();
        for (Text text : game.texts) {
            JsonNode command =
                    Trees.MAPPER.readTree(lines.get((int) text.version())).get("command");
            assertThat(markers(command.toString()).isEmpty()).isEqualTo(gone.contains(text));
        }
        assertOnlyTheseAreMissing(goneMarkers, save.text(), erased.text());
        var table = Barbarossa.restore(erased).random(RandomSource.seeded(1)).open();
        assertThat(table.updatesSince(Seat.of(0), game.table.version()))
                .map(Update::erased)
                .isEqualTo(gone.isEmpty() ? List.of() : List.of(true));
        compare(game.table, table, Viewer.spectator(), gone, goneMarkers);
        for (int seat = 0; seat < table.players(); seat++) {
            compare(game.table, table, Seat.of(seat), gone, goneMarkers);
        }

        Playthrough.playOn(new BarbarossaSubject(), table, random);
        assertThat(Barbarossa.state(table.save()).isOver()).isTrue();
        assertThat(markers(table.save())).noneMatch(goneMarkers::contains);
    }

    private static boolean isInPlay(Text text, MarkedGame game) {
        BarbarossaView view = game.table.view(Viewer.spectator());
        return text.command() instanceof Sculpt
                ? !view.isOver() && view.sculpture(text.sculpture()).isOnStage()
                : text.command() instanceof Guess && game.statusOf(text) == Attempt.Status.WAITING;
    }

    private static boolean spellsOneOf(List<Text> chosen, Text text, MarkedGame game) {
        return text.command() instanceof Guess
                && game.statusOf(text) != Attempt.Status.WRONG
                && chosen.stream().anyMatch(it -> it.command() instanceof Sculpt && it.sculpture() == text.sculpture());
    }

    private static void compare(
            Table<?, BarbarossaEvent, BarbarossaView> original,
            Table<?, BarbarossaEvent, BarbarossaView> erased,
            Viewer viewer,
            List<Text> gone,
            Set<String> goneMarkers) {
        var before = original.updatesSince(viewer, -1);
        var after = erased.updatesSince(viewer, -1);
        // A guess that copied a topic may have been this viewer's only sight of it.
        Set<String> inGoneTexts = new HashSet<>();
        gone.forEach(text -> inGoneTexts.addAll(markers(Barbarossa.json().writeCommand(text.command()))));
        String json = "";
        boolean guessGone = false;
        for (int version = 0; version < before.size(); version++) {
            var was = before.get(version);
            var is = after.get(version);
            String old = Barbarossa.json().writeUpdate(was);
            json = Barbarossa.json().writeUpdate(is);
            Set<String> kept = markers(old);
            kept.removeAll(inGoneTexts);
            assertThat(markers(json).containsAll(kept)).isTrue();
            assertThat(markers(json + told(is, viewer))).noneMatch(goneMarkers::contains);
            if (was.events().stream().anyMatch(BarbarossaEvent.GuessMade.class::isInstance)) {
                guessGone = gone.stream().anyMatch(text -> text.version() == was.version());
            }
            assertThat(withoutText(json, guessGone)).isEqualTo(withoutText(old, guessGone));
        }
        assertThat(SCHEMA.accepts("BarbarossaUpdate", json)).isTrue();
        assertThat(Barbarossa.json().readUpdate(json).view()).isEqualTo(erased.view(viewer));
    }

    private static String told(Update<BarbarossaEvent, BarbarossaView> update, Viewer viewer) {
        Locale language =
                List.of(Locale.ENGLISH, Locale.JAPANESE, Locale.GERMAN).get((int) update.version() % 3);
        return String.join("\n", Barbarossa.narrator(language).tell(update, viewer));
    }

    private static void assertOnlyTheseAreMissing(Set<String> gone, String before, String after) {
        Set<String> kept = markers(before);
        kept.removeAll(gone);
        assertThat(markers(after)).isEqualTo(kept);
    }

    private static Set<String> markers(String text) {
        return new HashSet<>(
                MARKER.matcher(text).results().map(MatchResult::group).toList());
    }

    /** An erased guess matches nothing, so in the past its maker seems to have had both verdicts to choose from. */
    private static JsonNode withoutText(String update, boolean guessGone) {
        JsonNode tree = Trees.MAPPER.readTree(update);
        strip(tree, guessGone);
        return tree;
    }

    private static void strip(JsonNode node, boolean guessGone) {
        if (node instanceof ObjectNode object) {
            if (object.has("topic")) {
                object.remove("letters");
            }
            if (guessGone) {
                object.remove("verdicts");
            }
            object.remove(TEXT_KEYS);
        }
        node.forEach(child -> strip(child, guessGone));
    }
}
