package dev.facedown.examples.web.room;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.bot.BarbarossaBots;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.table.Bot;
import dev.facedown.table.GameJson;
import dev.facedown.table.Narrator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Table;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * All that the server knows of one game, such as Skull. To serve another, add it to {@link #ALL}. Rules are passed as
 * JSON.
 *
 * @param completeRules validates rules, and fills in the options that they leave out
 * @param needsExtraTime whether a spectator's view shows decisions that take longer than a turn
 */
public record GameType<C, E, V>(
        String name,
        int minPlayers,
        int maxPlayers,
        UnaryOperator<String> completeRules,
        BiFunction<Integer, String, Table.Builder<C, E, V>> table,
        Function<String, Table.Builder<C, E, V>> restore,
        GameJson<C, E, V> json,
        Function<Locale, Narrator<E>> narrator,
        Function<Locale, Bot<C, E, V>> bot,
        Predicate<V> needsExtraTime) {

    public static final GameType<SkullCommand, SkullEvent, SkullView> SKULL = new GameType<>(
            "skull",
            SkullRules.standard().minPlayers(),
            SkullRules.standard().maxPlayers(),
            rules -> Skull.json().writeRules(Skull.json().readRules(rules)),
            (players, rules) -> Skull.table(players, Skull.json().readRules(rules)),
            Skull::restore,
            Skull.json(),
            Skull::narrator,
            language -> SkullBots.strong(RandomSource.secure()),
            view -> false);

    public static final GameType<BarbarossaCommand, BarbarossaEvent, BarbarossaView> BARBAROSSA = new GameType<>(
            "barbarossa",
            BarbarossaRules.standard().minPlayers(),
            BarbarossaRules.standard().maxPlayers(),
            rules -> Barbarossa.json().writeRules(Barbarossa.json().readRules(rules)),
            (players, rules) -> Barbarossa.table(players, Barbarossa.json().readRules(rules)),
            Barbarossa::restore,
            Barbarossa.json(),
            Barbarossa::narrator,
            language -> BarbarossaBots.casual(RandomSource.secure(), TopicList.standard(), language),
            view -> view.phase() == BarbarossaView.Phase.SCULPTING);

    public static final List<GameType<?, ?, ?>> ALL = List.of(SKULL, BARBAROSSA);

    public static Optional<GameType<?, ?, ?>> named(String name) {
        return ALL.stream().filter(game -> game.name.equals(name)).findFirst();
    }

    public String standardRules() {
        return completeRules.apply("{}");
    }
}
