package dev.facedown.examples.terminal.match;

import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.examples.terminal.screen.Screen;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that both games take. Their descriptions are in {@code flags.properties}, and state each range. */
public abstract class GameFlags {
    protected enum Strength {
        RANDOM,
        CASUAL,
        STRONG
    }

    @Spec
    private @Nullable CommandSpec spec;

    @Option(names = "--players", paramLabel = "N", order = 1)
    protected int players = 4;

    @Option(names = "--humans", paramLabel = "N", order = 2)
    @Nullable
    Integer humans;

    @Option(names = "--watch", order = 3)
    boolean watch;

    @Option(names = "--bots", paramLabel = "LEVEL", order = 4)
    protected Strength botStrength = Strength.STRONG;

    @Option(names = "--lang", paramLabel = "en|ja", order = 5)
    private Language language;

    @Option(names = "--seed", paramLabel = "N", order = 6)
    @Nullable
    Long seed;

    @Option(names = "--pace", paramLabel = "MS", order = 7)
    @Nullable
    Integer paceMillis;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 8)
    boolean help;

    protected GameFlags(Language language) {
        this.language = language;
    }

    public final Language language() {
        return language;
    }

    /** Sets the game up, or throws {@link ParameterException} for a flag that is out of range. */
    public abstract Match<?, ?, ?> newMatch(Screen screen);

    protected final Seating seating() {
        int people = humans != null ? humans : watch ? 0 : 1;
        require("--humans", people >= 0 && people <= players && !(watch && people > 0));
        return new Seating(players, people, language);
    }

    protected final <C, E, V> Match<C, E, V> newMatch(
            Table.Builder<C, E, V> table,
            Presenter<C, E, V> presenter,
            Function<RandomSource, Bot<C, E, V>> newBot,
            Screen screen) {
        require("--pace", paceMillis == null || paceMillis >= 0);
        Seating seating = seating();
        Map<Seat, Bot<C, E, V>> seated = new TreeMap<>();
        for (Seat seat : seating.seats()) {
            if (!seating.isHuman(seat)) {
                seated.put(seat, newBot.apply(random(Seating.number(seat))));
            }
        }
        int millis = paceMillis != null ? paceMillis : screen.isTerminal() ? 600 : 0;
        return new Match<>(table.random(random(0)).open(), presenter, seated, seating, screen, millis);
    }

    /**
     * Returns a separate random source for each stream number, so that in a seeded game a bot's draws do not shift the
     * table's. The table has stream 0, and each bot its player number.
     */
    protected final RandomSource random(int stream) {
        return seed == null ? RandomSource.secure() : RandomSource.seeded(seed + ((long) stream << 40));
    }

    /** Passes a flag's value to the engine, and reports a value that it refuses as an error in that flag. */
    protected final <T> T validate(String flag, Supplier<T> use) {
        try {
            return use.get();
        } catch (IllegalArgumentException refused) {
            throw invalidValue(flag);
        }
    }

    protected final void require(String flag, boolean holds) {
        if (!holds) {
            throw invalidValue(flag);
        }
    }

    private ParameterException invalidValue(String flag) {
        CommandSpec command = Objects.requireNonNull(spec);
        var option = command.findOption(flag);
        return new ParameterException(
                command.commandLine(), flag, option, String.join(",", option.originalStringValues()));
    }
}
