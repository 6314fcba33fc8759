package dev.facedown.examples.lab.barbarossa;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.bot.BarbarossaBots;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.stream.IntStream;

/** Who sits at a four-player table. */
enum Lineup {
    /** A casual bot, in the next seat each game, and three random ones. */
    AGAINST_RANDOM,
    ALL_CASUAL,
    /** Four casual bots that, like careless people, turn one yes or no in ten into its opposite. */
    CARELESS;

    private static final int PLAYERS = 4;
    private static final int FLIP_ONE_IN = 10;

    static Seat casualSeat(long game) {
        return Seat.of(Math.floorMod(game, PLAYERS));
    }

    /** Plays the game with this seed, and returns what a spectator sees at its end. */
    BarbarossaView play(long game) {
        RandomSource random = RandomSource.seeded(game);
        List<Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView>> bots = IntStream.range(0, PLAYERS)
                .mapToObj(seat -> bot(
                        Seat.of(seat).equals(casualSeat(game)), RandomSource.seeded(random.nextInt(Integer.MAX_VALUE))))
                .toList();
        return BotGame.play(BarbarossaRules.standard(), bots, random);
    }

    private Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> bot(boolean inCasualSeat, RandomSource random) {
        var casual = BarbarossaBots.casual(random);
        return switch (this) {
            case AGAINST_RANDOM -> inCasualSeat ? casual : BarbarossaBots.random(random);
            case ALL_CASUAL -> casual;
            case CARELESS -> view -> casual.choose(view).map(command -> sometimesFlipAnswer(command, random));
        };
    }

    static BarbarossaCommand sometimesFlipAnswer(BarbarossaCommand command, RandomSource random) {
        if (command instanceof BarbarossaCommand.Answer answer
                && (answer.answer() == Reply.YES || answer.answer() == Reply.NO)
                && random.nextInt(FLIP_ONE_IN) == 0) {
            return new BarbarossaCommand.Answer(answer.answer().isNo() ? Reply.YES : Reply.NO);
        }
        return command;
    }
}
