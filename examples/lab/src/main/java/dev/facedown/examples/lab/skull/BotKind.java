package dev.facedown.examples.lab.skull;

import dev.facedown.examples.lab.training.Training;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A named kind of bot. Its factory makes a fresh bot for each game. */
record BotKind(String name, Function<RandomSource, Bot<SkullCommand, SkullEvent, SkullView>> factory) {
    static final BotKind RANDOM = new BotKind("random", SkullBots::random);
    static final BotKind CASUAL = new BotKind("casual", SkullBots::casual);
    static final BotKind STRONG = new BotKind("strong", SkullBots::strong);

    static BotKind bestResponse(byte[] network) {
        return new BotKind("best response", Training.responders(network));
    }

    /** Reads a shipped bot's name from the command line. */
    static final class Converter implements ITypeConverter<BotKind> {
        @Override
        public BotKind convert(String name) {
            return Stream.of(RANDOM, CASUAL, STRONG)
                    .filter(kind -> kind.name.equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("'" + name + "' is not random, casual or strong"));
        }
    }
}
