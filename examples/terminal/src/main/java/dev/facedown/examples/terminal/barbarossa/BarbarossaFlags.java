package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Tile;
import dev.facedown.barbarossa.bot.BarbarossaBots;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.examples.terminal.match.GameFlags;
import dev.facedown.examples.terminal.match.Match;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.examples.terminal.screen.Screen;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A flag for each of Barbarossa's options. */
@Command(name = "barbarossa")
public final class BarbarossaFlags extends GameFlags {
    private static final BarbarossaRules STANDARD = BarbarossaRules.standard();
    private static final int TOPIC_STREAM = -1;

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

    public BarbarossaFlags(Language language) {
        super(language);
    }

    @Override
    public Match<?, ?, ?> newMatch(Screen screen) {
        BarbarossaRules rules = rules();
        var table = validate("--players", () -> Barbarossa.table(players, rules));
        SculptDialog sculptDialog = SculptDialog.deal(TopicList.standard(), seating(), random(TOPIC_STREAM));
        return newMatch(table, new BarbarossaPresenter(seating(), sculptDialog), this::newBot, screen);
    }

    /** Builds the rules after each option, so that an invalid value is reported against its own flag. */
    BarbarossaRules rules() {
        var rules = BarbarossaRules.builder().curseQuestions(!noCurseQuestions).judging(judging);
        validate("--goal", () -> rules.goal(goal).build());
        validate("--floor", () -> rules.floor(floor).build());
        validate("--guess-points", () -> rules.guessPoints(guessPoints).build());
        validate(
                "--unsolved-penalties",
                () -> rules.unsolvedPenalties(unsolvedPenalties).build());
        validate("--peg-table", () -> (pegTable == null ? rules : rules.pegTable(pegTable)).build());
        validate("--ring", () -> rules.ring(ring).build());
        validate(
                gems == STANDARD.gems() || maxGems < 0 ? "--max-gems" : "--gems",
                () -> rules.gems(gems).maxGems(maxGems).build());
        validate("--curse-stones", () -> rules.curseStones(curseStones).build());
        return validate(
                "--max-questions", () -> rules.maxQuestions(maxQuestions).build());
    }

    private Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> newBot(RandomSource random) {
        return switch (botStrength) {
            case RANDOM ->
                BarbarossaBots.random(random, TopicList.standard(), language().locale());
            case CASUAL, STRONG ->
                BarbarossaBots.casual(random, TopicList.standard(), language().locale());
        };
    }
}
