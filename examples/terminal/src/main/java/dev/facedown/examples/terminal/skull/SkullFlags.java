package dev.facedown.examples.terminal.skull;

import dev.facedown.examples.terminal.match.GameFlags;
import dev.facedown.examples.terminal.match.Match;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.examples.terminal.screen.Screen;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A flag for each of Skull's options. */
@Command(name = "skull")
public final class SkullFlags extends GameFlags {
    private static final SkullRules STANDARD = SkullRules.standard();

    @Option(names = "--last-chance", order = 10)
    boolean lastChance = STANDARD.lastChance();

    @Option(names = "--own-discs", paramLabel = "RULE", order = 11)
    SkullRules.OwnDiscs ownDiscs = STANDARD.ownDiscs();

    @Option(names = "--blind-loss", paramLabel = "RULE", order = 12)
    SkullRules.BlindLoss blindLoss = STANDARD.blindLoss();

    @Option(names = "--starter-after-own-skull", paramLabel = "RULE", order = 13)
    SkullRules.StarterAfterOwnSkull starterAfterOwnSkull = STANDARD.starterAfterOwnSkull();

    @Option(names = "--wins-needed", paramLabel = "N", order = 14)
    int winsNeeded = STANDARD.winsNeeded();

    @Option(names = "--max-players", paramLabel = "N", order = 15)
    int maxPlayers = STANDARD.maxPlayers();

    @Option(names = "--starter", paramLabel = "PLAYER", order = 16)
    @Nullable
    Integer starter;

    public SkullFlags(Language language) {
        super(language);
    }

    @Override
    public Match<?, ?, ?> newMatch(Screen screen) {
        SkullRules rules = rules();
        var table = validate("--players", () -> Skull.table(players, rules));
        return newMatch(table, new SkullPresenter(seating()), this::newBot, screen);
    }

    SkullRules rules() {
        SkullRules.Builder rules = SkullRules.builder()
                .lastChance(lastChance)
                .ownDiscs(ownDiscs)
                .blindLoss(blindLoss)
                .starterAfterOwnSkull(starterAfterOwnSkull);
        validate("--wins-needed", () -> rules.winsNeeded(winsNeeded));
        validate("--max-players", () -> rules.maxPlayers(maxPlayers));
        if (starter != null) {
            int number = starter;
            require("--starter", number <= players);
            validate("--starter", () -> rules.starter(Seating.seatNumbered(number)));
        }
        return rules.build();
    }

    private Bot<SkullCommand, SkullEvent, SkullView> newBot(RandomSource random) {
        return switch (botStrength) {
            case RANDOM -> SkullBots.random(random);
            case CASUAL -> SkullBots.casual(random);
            case STRONG -> SkullBots.strong(random);
        };
    }
}
