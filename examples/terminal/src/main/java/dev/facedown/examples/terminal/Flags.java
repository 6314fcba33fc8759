package dev.facedown.examples.terminal;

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
abstract class Flags {
    enum Strength {
        RANDOM,
        CASUAL,
        STRONG
    }

    @Spec
    private @Nullable CommandSpec spec;

    @Option(names = "--players", paramLabel = "N", order = 1)
    int players = 4;

    @Option(names = "--humans", paramLabel = "N", order = 2)
    @Nullable
    Integer humans;

    @Option(names = "--watch", order = 3)
    boolean watch;

    @Option(names = "--bots", paramLabel = "LEVEL", order = 4)
    Strength bots = Strength.STRONG;

    @Option(names = "--lang", paramLabel = "en|ja", order = 5)
    Language lang;

    @Option(names = "--seed", paramLabel = "N", order = 6)
    @Nullable
    Long seed;

    @Option(names = "--pace", paramLabel = "MS", order = 7)
    @Nullable
    Integer pace;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 8)
    boolean help;

    Flags(Language lang) {
        this.lang = lang;
    }

    /** Sets the game up, or throws {@link ParameterException} for a flag that is out of range. */
    abstract Match<?, ?, ?> match(Screen screen);

    final Seating seating() {
        int people = humans != null ? humans : watch ? 0 : 1;
        require("--humans", people >= 0 && people <= players && !(watch && people > 0));
        return new Seating(players, people, lang);
    }

    final <C, E, V> Match<C, E, V> match(
            Table.Builder<C, E, V> table,
            Presenter<C, E, V> presenter,
            Function<RandomSource, Bot<C, E, V>> newBot,
            Screen screen) {
        require("--pace", pace == null || pace >= 0);
        Seating seating = seating();
        Map<Seat, Bot<C, E, V>> seated = new TreeMap<>();
        for (Seat seat : seating.seats()) {
            if (!seating.isHuman(seat)) {
                seated.put(seat, newBot.apply(random(Seating.number(seat))));
            }
        }
        int millis = pace != null ? pace : screen.isTerminal() ? 600 : 0;
        return new Match<>(table.random(random(0)).open(), presenter, seated, seating, screen, millis);
    }

    /** Returns a source of its own for each number, so that the table's luck does not hang on what a bot draws. */
    final RandomSource random(int number) {
        return seed == null ? RandomSource.secure() : RandomSource.seeded(seed + ((long) number << 40));
    }

    /** Hands a flag's value to the engine, and blames that flag if the engine refuses it. */
    final <T> T checked(String flag, Supplier<T> use) {
        try {
            return use.get();
        } catch (IllegalArgumentException refused) {
            throw blame(flag);
        }
    }

    final void require(String flag, boolean holds) {
        if (!holds) {
            throw blame(flag);
        }
    }

    private ParameterException blame(String flag) {
        CommandSpec command = Objects.requireNonNull(spec);
        var option = command.findOption(flag);
        return new ParameterException(
                command.commandLine(), flag, option, String.join(",", option.originalStringValues()));
    }
}
