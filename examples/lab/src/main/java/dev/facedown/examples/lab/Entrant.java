package dev.facedown.examples.lab;

import dev.facedown.examples.lab.training.Training;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.TypeConversionException;

/** A kind of player in the arena, which makes a fresh bot for each game. */
record Entrant(String name, Function<RandomSource, Bot<SkullCommand, SkullEvent, SkullView>> bots) {
    static final Entrant RANDOM = new Entrant("random", SkullBots::random);
    static final Entrant CASUAL = new Entrant("casual", SkullBots::casual);
    static final Entrant STRONG = new Entrant("strong", SkullBots::strong);

    static Entrant named(String name) {
        return Stream.of(RANDOM, CASUAL, STRONG)
                .filter(entrant -> entrant.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException("'" + name + "' is not random, casual or strong"));
    }

    static Entrant bestResponse(byte[] network) {
        return new Entrant("best response", Training.greedyBots(network));
    }
}
