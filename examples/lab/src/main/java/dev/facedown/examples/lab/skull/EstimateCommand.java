package dev.facedown.examples.lab.skull;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullEstimate;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures whether {@link SkullEstimate} is calibrated: of the discs that it gives 30%, are 30% skulls? */
@Command(name = "estimate", description = "Compares a spectator's estimate of the top discs with their faces.")
public final class EstimateCommand implements Runnable {
    private static final int PLAYERS = 4;
    private static final int BANDS = 5;

    /** One position in this many is judged, since those in one round are much alike. */
    private static final int EVERY = 12;

    @Mixin
    private RunOptions options = new RunOptions(20_000);

    @Option(
            names = "--bots",
            paramLabel = "BOT",
            converter = BotKind.Converter.class,
            description = "Who plays: random, casual or strong, which is the default.")
    private BotKind bots = BotKind.STRONG;

    /** The estimate for one player's top face-down disc, and its face. */
    record Guess(double chance, boolean skull, boolean ownerBid, boolean ownerPassed) {}

    @Override
    public void run() {
        List<Guess> guesses = guesses(bots, options.games(), options.seed());
        options.print("| Top discs | Discs | Mean estimate | Were skulls |");
        options.print("| --- | --- | --- | --- |");
        for (int band = 0; band < BANDS; band++) {
            int wanted = band;
            print(
                    "Estimated at " + 100 * band / BANDS + " to " + 100 * (band + 1) / BANDS + "%",
                    guesses,
                    guess -> Math.min(BANDS - 1, (int) (BANDS * guess.chance)) == wanted);
        }
        print("Of a player who has bid", guesses, Guess::ownerBid);
        print("Of one who passed without a bid", guesses, guess -> guess.ownerPassed && !guess.ownerBid);
    }

    static List<Guess> guesses(BotKind bots, int games, long seed) {
        RandomSource random = RandomSource.seeded(seed);
        List<Guess> guesses = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            List<SkullEvent> seen = new ArrayList<>();
            var table = Stream.generate(() -> bots.factory().apply(random))
                    .limit(PLAYERS)
                    .toList();
            BotTable.play(table, SkullRules.standard(), random, step -> {
                step.events().forEach(event -> seen.add(step.state().redact(event, Viewer.spectator())));
                if (random.nextInt(EVERY) == 0) {
                    guesses.addAll(guessesAt(step.state(), seen));
                }
            });
        }
        return guesses;
    }

    private static List<Guess> guessesAt(SkullState state, List<SkullEvent> seen) {
        SkullView view = state.view(Viewer.spectator());
        SkullEstimate estimate = SkullEstimate.of(view, seen);
        List<Guess> guesses = new ArrayList<>();
        for (SkullView.Player player : view.seats()) {
            int top = player.placed() - player.flipped() - 1;
            if (top >= 0) {
                Optional<Disc> face =
                        state.view(player.seat()).seat(player.seat()).stack().get(top);
                guesses.add(new Guess(
                        estimate.onTop(player.seat()),
                        face.orElseThrow() == Disc.SKULL,
                        player.bid() > 0,
                        player.hasPassed()));
            }
        }
        return guesses;
    }

    private void print(String title, List<Guess> all, Predicate<Guess> wanted) {
        List<Guess> guesses = all.stream().filter(wanted).toList();
        if (!guesses.isEmpty()) {
            options.print(String.format(
                    Locale.ROOT,
                    "| %s | %,d | %.1f%% | %.1f%% |",
                    title,
                    guesses.size(),
                    100 * guesses.stream().mapToDouble(Guess::chance).sum() / guesses.size(),
                    100.0 * guesses.stream().filter(Guess::skull).count() / guesses.size()));
        }
    }
}
