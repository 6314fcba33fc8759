package dev.facedown.examples.lab.skull;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Measures the latency of the strong bot's decisions, with no warm-up. */
@Command(name = "timing", description = "Times the strong bot's decisions by the clock, from a cold start.")
public final class TimingCommand implements Runnable {
    @Mixin
    private RunOptions options = new RunOptions(2_000);

    @Override
    public void run() {
        for (int players : List.of(4, 12)) {
            LongStream.Builder times = LongStream.builder();
            BotKind timed = new BotKind(
                    "strong", random -> new TimedBot(BotKind.STRONG.factory().apply(random), times));
            new Match(timed, timed, players).play(options.games(), options.seed());
            long[] sorted = times.build().sorted().toArray();
            options.print(String.format(
                    Locale.ROOT,
                    "%d players, %d decisions: median %.3f ms, 99.9th percentile %.3f ms, slowest %.3f ms",
                    players,
                    sorted.length,
                    sorted[sorted.length / 2] / 1e6,
                    sorted[(int) (sorted.length * 0.999)] / 1e6,
                    sorted[sorted.length - 1] / 1e6));
        }
    }

    private record TimedBot(Bot<SkullCommand, SkullEvent, SkullView> bot, LongConsumer nanoseconds)
            implements Bot<SkullCommand, SkullEvent, SkullView> {
        @Override
        public void observe(SkullEvent event) {
            bot.observe(event);
        }

        @Override
        public Optional<SkullCommand> choose(SkullView view) {
            long start = System.nanoTime();
            Optional<SkullCommand> command = bot.choose(view);
            nanoseconds.accept(System.nanoTime() - start);
            return command;
        }
    }
}
