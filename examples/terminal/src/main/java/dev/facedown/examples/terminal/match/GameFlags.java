package dev.facedown.examples.terminal.match;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.examples.terminal.screen.Screen;
import dev.facedown.table.Autoplay;
import dev.facedown.table.GameType;
import dev.facedown.table.JsonException;
import dev.facedown.table.RandomSource;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A game's flags. Those that every game takes are described in {@code terminal.properties}, with each one's range. */
public abstract class GameFlags<C, E, V> {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String STRONG = "strong";

    @Spec
    private @Nullable CommandSpec spec;

    @Option(names = "--players", paramLabel = "N", order = 1)
    int players = 4;

    @Option(names = "--humans", paramLabel = "N", order = 2)
    @Nullable
    Integer humans;

    @Option(names = "--watch", order = 3)
    boolean watch;

    @Option(names = "--bots", paramLabel = "${bundle:value.level}", order = 4)
    @Nullable
    String bots;

    @Option(names = "--lang", paramLabel = "${bundle:value.lang}", order = 5)
    private Language language;

    @Option(names = "--seed", paramLabel = "N", order = 6)
    @Nullable
    Long seed;

    @Option(names = "--pace", paramLabel = "MS", order = 7)
    @Nullable
    Integer paceMillis;

    @Option(names = "--resume", paramLabel = "${bundle:value.file}", order = 8)
    @Nullable
    Path resume;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 9)
    boolean help;

    @Option(names = "--preset", paramLabel = "NAME", order = 10)
    String preset = "standard";

    private final GameType<C, E, V> type;
    private final List<RuleFlag> ruleFlags;

    protected GameFlags(GameType<C, E, V> type, Language language) {
        this.type = type;
        this.language = language;
        this.ruleFlags = parse(type.rulesSchemaWordedBy(language.narrator(type)))
                .get("properties")
                .propertyStream()
                .map(option -> new RuleFlag(option.getKey(), option.getValue(), language))
                .toList();
    }

    protected abstract Presenter<C, E, V> newPresenter(Seating seating);

    public final Language language() {
        return language;
    }

    /** Returns the flags that this class has no field for: one for each of the game's options. */
    public final List<OptionSpec> ruleFlags() {
        return ruleFlags.stream().map(flag -> flag.spec).toList();
    }

    /**
     * Sets the game up, anew or as it was saved.
     *
     * @throws ParameterException for a flag that is out of range
     * @throws ResumeException for a flag that the save has settled
     * @throws SaveException if the save is damaged
     */
    public final Match<C, E, V> newMatch(Optional<SavedGame> saved, Screen screen) {
        require("--resume", resume == null || saved.isPresent());
        Table<C, E, V> table = saved.map(this::restoredTable)
                .orElseGet(this::newTable)
                .random(random(0))
                .open();
        SavedGame.Players playing = players(saved.flatMap(SavedGame::players), table.players());
        require("--pace", paceMillis == null || paceMillis >= 0);
        Seating seating = new Seating(table.players(), playing.humans(), language);

        int pace = paceMillis != null ? paceMillis : screen.isTerminal() ? 600 : 0;
        var autoplay = Autoplay.of(table).botPause(Duration.ofMillis(pace));
        for (Seat seat : seating.seats()) {
            if (!seating.isHuman(seat)) {
                autoplay.seat(seat, type.bot(playing.bots(), language.locale(), random(Seating.number(seat))));
            }
        }
        SaveFile saveFile = new SaveFile(type.name(), playing, Optional.ofNullable(resume));
        return new Match<>(type, table, autoplay, newPresenter(seating), seating, screen, saveFile);
    }

    /** Returns who plays: as the flags say, or else as the save does. */
    private SavedGame.Players players(Optional<SavedGame.Players> saved, int seats) {
        if (saved.isPresent()
                && (saved.get().humans() > seats
                        || !type.botLevels().contains(saved.get().bots()))) {
            throw new SaveException(1, SaveException.DAMAGED, "this game cannot have these players");
        }
        SavedGame.Players usual = saved.orElse(new SavedGame.Players(1, STRONG));
        int people = humans != null ? humans : watch ? 0 : usual.humans();
        require("--humans", people >= 0 && people <= seats && !(watch && people > 0));
        return new SavedGame.Players(people, botLevel(bots != null ? bots : usual.bots()));
    }

    private Table.Builder<C, E, V> restoredTable(SavedGame saved) {
        for (OptionSpec given :
                requireNonNull(spec).commandLine().getParseResult().matchedOptions()) {
            String flag = given.longestName();
            if (flag.equals("--players")
                    || flag.equals("--preset")
                    || ruleFlags().contains(given)) {
                throw new ResumeException(language.say("resume.fixed", flag));
            }
        }
        return type.restore(saved.save());
    }

    /** Returns the preset's rules, with whatever the flags change in them. */
    public final String rules() {
        ObjectNode rules = parse(requireNonNull(
                type.presets().get(oneOf("--preset", preset, type.presets().keySet()))));
        ruleFlags.forEach(flag -> flag.given().ifPresent(value -> rules.set(flag.key, value)));
        return rules.toString();
    }

    private Table.Builder<C, E, V> newTable() {
        try {
            return type.table(players, rules());
        } catch (JsonException refused) {
            String key = refused.path().replaceAll("^\\$\\.|\\[.*", "");
            ParameterException mistake = invalidValue(ruleFlags.stream()
                    .filter(flag -> flag.key.equals(key))
                    .findFirst()
                    .orElseThrow(() -> refused)
                    .spec
                    .longestName());
            mistake.initCause(refused);
            throw mistake;
        } catch (IllegalArgumentException refused) {
            throw invalidValue("--players");
        }
    }

    /** In a game with no level called strong, the word means the strongest that it has. */
    private String botLevel(String typed) {
        List<String> levels = type.botLevels();
        return InputLine.isSameWord(typed, STRONG) && !levels.contains(STRONG)
                ? levels.get(levels.size() - 1)
                : oneOf("--bots", typed, levels);
    }

    private String oneOf(String flag, String typed, Collection<String> words) {
        return words.stream()
                .filter(word -> InputLine.isSameWord(word, typed))
                .findFirst()
                .orElseThrow(() -> invalidValue(flag));
    }

    private static ObjectNode parse(String json) {
        try {
            return JSON.readValue(json, ObjectNode.class);
        } catch (JsonProcessingException malformed) {
            throw new UncheckedIOException(malformed);
        }
    }

    /**
     * Returns a separate random source for each stream number, so that in a seeded game a bot's draws do not shift the
     * table's. The table has stream 0, and each bot its player number.
     */
    protected final RandomSource random(int stream) {
        return seed == null ? RandomSource.secure() : RandomSource.seeded(seed + ((long) stream << 40));
    }

    private void require(String flag, boolean holds) {
        if (!holds) {
            throw invalidValue(flag);
        }
    }

    private ParameterException invalidValue(String flag) {
        CommandSpec command = requireNonNull(spec);
        var option = command.findOption(flag);
        return new ParameterException(
                command.commandLine(), flag, option, String.join(",", option.originalStringValues()));
    }
}
