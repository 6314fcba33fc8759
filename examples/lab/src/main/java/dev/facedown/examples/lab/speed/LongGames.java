package dev.facedown.examples.lab.speed;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.Choice;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullRules;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What a view and a restore cost at two points of one long game: a usual game's length, and ten times that. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters in, and then calls play.
public class LongGames {
    @Param({"skull", "barbarossa"})
    public String game;

    @Param({"100", "1000"})
    public int moves;

    Table<?, ?, ?> table;
    private String save;

    @Setup
    public void play() {
        table = game.equals("skull") ? skull() : barbarossa();
        save = table.save();
    }

    @Benchmark
    public Object view() {
        return table.view(Seat.of(0));
    }

    @Benchmark
    public Table<?, ?, ?> restore() {
        return game.equals("skull")
                ? Skull.restore(save).open()
                : Barbarossa.restore(save).open();
    }

    /** Twelve players who place every disc and then raise by one play long enough. */
    private Table<?, ?, ?> skull() {
        var skull = Skull.table(
                        12, SkullRules.builder().maxPlayers(12).winsNeeded(5).build())
                .random(RandomSource.seeded(1))
                .open();
        while (skull.version() < moves) {
            Seat seat = skull.awaiting().get(0);
            skull.submit(seat, skull.view(seat).legalCommands().get(0)).orThrow();
        }
        return skull;
    }

    /** With a distant goal and no guesses the game goes on, and its questions and letters pile up. */
    private Table<?, ?, ?> barbarossa() {
        RandomSource random = RandomSource.seeded(1);
        BarbarossaRules rules = BarbarossaRules.builder().goal(1000).build();
        var barbarossa =
                Barbarossa.table(BarbarossaMoves.PLAYERS, rules).random(random).open();
        while (barbarossa.version() < moves) {
            Seat seat = barbarossa.awaiting().get(0);
            List<Choice> choices = barbarossa.view(seat).choices();
            BarbarossaCommand command = BarbarossaMoves.randomCommand(choices, random);
            if (!(command instanceof BarbarossaCommand.Guess)) {
                barbarossa.submit(seat, command).orThrow();
            }
        }
        return barbarossa;
    }
}
