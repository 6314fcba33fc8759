package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.dice.Dice;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.dice.DiceType;
import dev.facedown.suites.Golden;
import dev.facedown.table.game.AbstractGameType;
import dev.facedown.table.game.JsonFormat;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameTypeTest {
    private final GameType<Command, Event, View> dice = new DiceType();

    /** A game that overrides nothing. */
    public static final class Craps extends AbstractGameType<Command, Event, View> {
        public Craps() {
            super(new JsonFormat<>(new DiceGame("craps")), 2, 9);
        }
    }

    private static List<GameType<?, ?, ?>> allUnder(ClassLoader context) {
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(context);
        try {
            return GameType.all();
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    private static URLClassLoader offering(Path folder, String providers, ClassLoader parent) throws IOException {
        Golden.write(folder.resolve("META-INF/services/dev.facedown.table.GameType"), providers);
        return new URLClassLoader(new URL[] {folder.toUri().toURL()}, parent);
    }

    @Test
    void theGamesBesideTheLibraryAreFoundWhateverTheThreadsLoaderSees(@TempDir Path folder) throws IOException {
        URL ownClasses = GameType.class.getProtectionDomain().getCodeSource().getLocation();
        try (var anotherCopy = new URLClassLoader(new URL[] {ownClasses}, null);
                var stranger = offering(folder, "no.such.Game", null)) {
            for (ClassLoader context :
                    Arrays.asList(null, ClassLoader.getPlatformClassLoader(), anotherCopy, stranger)) {
                assertThat(allUnder(context)).containsExactly(dice).isSameAs(GameType.all());
            }
        }
    }

    @Test
    void aPlugInsOwnGamesAreFoundOnceAndOnlyFromItsThreads(@TempDir Path folder) throws IOException {
        try (var plugIn = offering(folder, Craps.class.getName(), getClass().getClassLoader())) {
            List<GameType<?, ?, ?>> found = allUnder(plugIn);
            assertThat(found).map(GameType::name).containsExactly("craps", "dice");
            assertThat(allUnder(plugIn)).isSameAs(found);
        }
        assertThat(GameType.named("dice"))
                .isEqualTo(dice)
                .hasSameHashCodeAs(dice)
                .isNotEqualTo(new Craps());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameType.named("craps"))
                .withMessage("the game must be one of [dice]");
    }

    @Test
    void aTypeGivesWhatItsConstructorWasGiven() {
        assertThat(dice).hasToString("GameType[dice]");
        assertThat(List.of(dice.minPlayers(), dice.maxPlayers(), dice.maxPlayersUnder("{}")))
                .containsExactly(2, 9, 9);
        assertThat(dice.presets().keySet()).containsExactly("standard", "short");
        assertThat(dice.botLevels()).containsExactly("random", "casual");
        assertThat(dice.completeRules("{ }")).isEqualTo("{\"rolls\":12}");
        var table = dice.table(2, "{ \"rolls\": 5 }").open();
        assertThat(List.of(table, dice.restore(table.save()).open()))
                .map(Table::rules)
                .containsOnly("{\"rolls\":5}");
        assertThat(dice.rulesSchema(Locale.JAPANESE)).contains("\"title\":\"回数\"", "\"default\":12");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> dice.bot("strong", Locale.ENGLISH, RandomSource.secure()))
                .withMessageEndingWith("[random, casual]");
    }

    @Test
    void aGameThatOverridesNothingHasNoOptionsAndSpeaksThroughToString() {
        var craps = new Craps();
        View view = craps.table(2, "{}").open().view(Seat.of(0));
        Narrator<Event> narrator = craps.narrator(Locale.JAPANESE);
        assertThat(craps.languages()).containsExactly(Locale.ENGLISH);
        assertThat(narrator.tell(new Dice.Hid(Seat.of(0), Optional.of("secret")), Seat.of(1)))
                .isEqualTo("Hid by seat 0");
        assertThat(narrator.explain(Rejection.of(Rejection.GAME_OVER))).isEqualTo("The game is over.");
        assertThat(narrator.say(craps.prompt(view))).isEqualTo("Make a move when it is your turn.");
        assertThat(narrator.say(craps.label(new Dice.Roll()))).isEqualTo("Roll[]");
        assertThat(craps.buttons(view)).isEmpty();
        assertThat(narrator.say(craps.title())).isEqualTo("craps");
        assertThat(craps.howToPlay("{}")).isEmpty();
        assertThat(craps.board(view)).map(narrator::say).containsExactly(view.toString());
        assertThatExceptionOfType(JsonException.class).isThrownBy(() -> craps.howToPlay("{\"rolls\":1}"));
        assertThat(craps.resignCommand()).isEmpty();
        assertThatExceptionOfType(JsonException.class).isThrownBy(() -> craps.maxPlayersUnder("{\"rolls\":1}"));
    }

    @Test
    void byDefaultAReplayHasTheSecretsInItsEventsAlone() {
        var table = dice.table(2, "{}").open();
        table.submit(Seat.of(0), new Dice.Hide("cup")).orThrow();
        table.abort().orThrow();
        var replay = dice.replay(table.save());
        assertThat(replay.events(1)).containsExactly(new Dice.Hid(Seat.of(0), Optional.of("cup")));
        assertThat(replay.tell(1, dice.narrator(Locale.ENGLISH))).containsExactly("Player 1 hid ?");
    }

    @Test
    void aButtonSendsOpensOrAsks() {
        Message label = Message.of("table.text.plain", "Hide");
        Message question = Message.of("table.text.plain", "Which word?");
        Button<Command> asking = Button.asking(label, question, word -> Button.sending(label, new Dice.Hide(word)));
        Button<Command> menu = Button.opening(label, List.of(asking));

        assertThat(menu.label()).isEqualTo(label).isNotEqualTo(question);
        assertThat(menu.buttons()).map(Button::question).containsExactly(Optional.of(question));
        assertThat(menu.question()).isEmpty();
        assertThat(asking.question()).hasValue(question);
        assertThat(asking.reply("cup").command()).hasValue(new Dice.Hide("cup"));
        assertThatIllegalStateException().isThrownBy(() -> menu.reply("cup"));
        assertThatIllegalArgumentException().isThrownBy(() -> Button.opening(label, List.of()));
    }
}
