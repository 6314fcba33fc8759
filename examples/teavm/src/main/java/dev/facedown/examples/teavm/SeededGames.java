package dev.facedown.examples.teavm;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.skull.Skull;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Step;
import dev.facedown.table.game.GameState;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Plays each game in each of its presets and languages, with bots of every level. */
final class SeededGames {
    private static final int PLAYERS = 4;

    private SeededGames() {}

    static void play(Consumer<String> out) {
        play(
                Skull.type(),
                (rules, random) -> Skull.opening(PLAYERS, Skull.json().readRules(rules), random),
                out);
        play(
                Barbarossa.type(),
                (rules, random) -> Barbarossa.opening(PLAYERS, Barbarossa.json().readRules(rules), random),
                out);
    }

    private static <C, E, V> void play(
            GameType<C, E, V> type,
            BiFunction<String, RandomSource, Step.Played<? extends GameState<C, E, V>, E>> opening,
            Consumer<String> out) {
        long seed = 0;
        for (Locale language : type.languages()) {
            out.accept(type.rulesSchema(language));
            for (String rules : type.presets().values()) {
                type.howToPlay(rules).stream().map(type.narrator(language)::say).forEach(out);
                RandomSource random = RandomSource.seeded(++seed);
                new BotGame<>(type, PLAYERS, language, random, out).play(opening.apply(rules, random));
            }
        }
    }
}
