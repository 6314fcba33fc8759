package dev.facedown.examples.terminal;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Tile;
import dev.facedown.barbarossa.bot.BarbarossaBots;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A flag for each of Barbarossa's options. */
@Command(name = "barbarossa")
final class BarbarossaFlags extends Flags {
    private static final BarbarossaRules STANDARD = BarbarossaRules.standard();
    private static final int DEALER = -1;

    @Option(names = "--goal", paramLabel = "N", order = 10)
    int goal = STANDARD.goal();

    @Option(names = "--floor", paramLabel = "N", order = 11)
    int floor = STANDARD.floor();

    @Option(names = "--guess-points", paramLabel = "N,N", split = ",", hideParamSyntax = true, order = 12)
    List<Integer> guessPoints = STANDARD.guessPoints();

    @Option(names = "--unsolved-penalties", paramLabel = "N,N", split = ",", hideParamSyntax = true, order = 13)
    List<Integer> unsolvedPenalties = STANDARD.unsolvedPenalties();

    @Option(names = "--peg-table", paramLabel = "N,...", split = ",", hideParamSyntax = true, order = 14)
    @Nullable
    List<Integer> pegTable;

    @Option(names = "--ring", paramLabel = "TILE,...", split = ",", hideParamSyntax = true, order = 15)
    List<Tile> ring = STANDARD.ring();

    @Option(names = "--gems", paramLabel = "N", order = 16)
    int gems = STANDARD.gems();

    @Option(names = "--max-gems", paramLabel = "N", order = 17)
    int maxGems = STANDARD.maxGems();

    @Option(names = "--curse-stones", paramLabel = "N", order = 18)
    int curseStones = STANDARD.curseStones();

    @Option(names = "--no-curse-questions", order = 19)
    boolean noCurseQuestions = !STANDARD.curseQuestions();

    @Option(names = "--judging", paramLabel = "RULE", order = 20)
    BarbarossaRules.Judging judging = STANDARD.judging();

    @Option(names = "--max-questions", paramLabel = "N", order = 21)
    int maxQuestions = STANDARD.maxQuestions();

    BarbarossaFlags(Language lang) {
        super(lang);
    }

    @Override
    Match<?, ?, ?> match(Screen screen) {
        BarbarossaRules rules = rules();
        var table = checked("--players", () -> Barbarossa.table(players, rules));
        Workshop workshop = Workshop.dealt(TopicList.standard(), seating(), random(DEALER));
        return match(table, new BarbarossaPresenter(seating(), workshop), this::bot, screen);
    }

    /** Builds after each option, so that a refusal is that option's. */
    BarbarossaRules rules() {
        var rules = BarbarossaRules.builder().curseQuestions(!noCurseQuestions).judging(judging);
        checked("--goal", () -> rules.goal(goal).build());
        checked("--floor", () -> rules.floor(floor).build());
        checked("--guess-points", () -> rules.guessPoints(guessPoints).build());
        checked(
                "--unsolved-penalties",
                () -> rules.unsolvedPenalties(unsolvedPenalties).build());
        checked("--peg-table", () -> (pegTable == null ? rules : rules.pegTable(pegTable)).build());
        checked("--ring", () -> rules.ring(ring).build());
        checked(
                gems == STANDARD.gems() || maxGems < 0 ? "--max-gems" : "--gems",
                () -> rules.gems(gems).maxGems(maxGems).build());
        checked("--curse-stones", () -> rules.curseStones(curseStones).build());
        return checked("--max-questions", () -> rules.maxQuestions(maxQuestions).build());
    }

    private Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> bot(RandomSource random) {
        return switch (bots) {
            case RANDOM -> BarbarossaBots.random(random, TopicList.standard(), lang.locale());
            case CASUAL, STRONG -> BarbarossaBots.casual(random, TopicList.standard(), lang.locale());
        };
    }
}
