package dev.facedown.examples.lab.sparring;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.skull.internal.bot.Network;
import dev.facedown.skull.internal.bot.Position;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Draws the rivals for one game: simple players, good players with leanings, the other bots, and mixtures of two. */
public final class Population {
    private final Network sound;
    private final int players;
    private final SkullRules rules;
    private final RandomSource random;
    private final Draws draws;

    /** Makes any number of players who play alike. */
    private interface Temperament extends Supplier<Bot<SkullCommand, SkullEvent, SkullView>> {}

    public Population(Network sound, int players, SkullRules rules, RandomSource random) {
        this.sound = sound;
        this.players = players;
        this.rules = rules;
        this.random = random;
        draws = new Draws(random);
    }

    /** Returns one fewer than there are players. An app often seats several of one bot, so they are often alike. */
    public List<Bot<SkullCommand, SkullEvent, SkullView>> drawRivals() {
        boolean alike = draws.withPercentChance(70);
        Temperament first = drawTemperament();
        List<Bot<SkullCommand, SkullEvent, SkullView>> rivals = new ArrayList<>(List.of(first.get()));
        while (rivals.size() < players - 1) {
            Temperament next =
                    alike ? first : draws.withPercentChance(30) ? skewed(SkewedBot.Skew.NONE) : drawTemperament();
            rivals.add(draws.between(0, rivals.size()), next.get());
        }
        return rivals;
    }

    private Temperament drawTemperament() {
        Temperament usual = drawPure();
        if (draws.withPercentChance(78)) {
            return usual;
        }
        Temperament other = drawPure();
        Predicate<SkullView> when = draws.withPercentChance(60) ? inSomePhases() : nowAndThen();
        return () -> new Mixture(usual.get(), other.get(), when);
    }

    private Temperament drawPure() {
        int roll = random.nextInt(100);
        if (roll < 60) {
            SimpleStyle style = SimpleStyle.draw(draws);
            return () -> new SimpleBot(style, draws);
        }
        if (roll < 85) {
            return skewed(SkewedBot.Skew.draw(draws));
        }
        return roll < 93 ? () -> SkullBots.casual(random) : () -> SkullBots.random(random);
    }

    private Temperament skewed(SkewedBot.Skew skew) {
        return () -> new SkewedBot(sound, skew, new Position(players, rules), random);
    }

    private Predicate<SkullView> inSomePhases() {
        Set<SkullView.Phase> phases = EnumSet.allOf(SkullView.Phase.class);
        phases.removeIf(phase -> draws.withPercentChance(55));
        return view -> phases.contains(view.phase());
    }

    private Predicate<SkullView> nowAndThen() {
        int percent = draws.between(5, 50);
        return view -> draws.withPercentChance(percent);
    }

    private record Mixture(
            Bot<SkullCommand, SkullEvent, SkullView> usual,
            Bot<SkullCommand, SkullEvent, SkullView> other,
            Predicate<SkullView> otherPlays)
            implements Bot<SkullCommand, SkullEvent, SkullView> {
        @Override
        public void observe(SkullEvent event) {
            usual.observe(event);
            other.observe(event);
        }

        @Override
        public Optional<SkullCommand> choose(SkullView view) {
            return (otherPlays.test(view) ? other : usual).choose(view);
        }
    }
}
