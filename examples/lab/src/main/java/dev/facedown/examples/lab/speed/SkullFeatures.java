package dev.facedown.examples.lab.speed;

import static dev.facedown.examples.lab.speed.Feature.Reach.HISTORY;
import static dev.facedown.examples.lab.speed.Feature.Reach.NOTHING;
import static dev.facedown.examples.lab.speed.Feature.custom;
import static dev.facedown.examples.lab.speed.Feature.fixed;
import static dev.facedown.examples.lab.speed.Feature.following;
import static dev.facedown.examples.lab.speed.Feature.headline;
import static dev.facedown.examples.lab.speed.Feature.perMove;
import static dev.facedown.examples.lab.speed.Feature.reused;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullPosition;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.skull.bot.SkullEstimate;
import dev.facedown.skull.bot.SkullSampler;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The features that only Skull has. */
final class SkullFeatures {
    private SkullFeatures() {}

    static List<Feature<SkullCommand, SkullEvent, SkullView>> all() {
        return List.of(
                headline(
                        3,
                        fixed(
                                "A random move in the pure layer",
                                () -> Collections.nCopies(1000, new SkullMoves()),
                                SkullMoves::step)),
                headline(
                        3,
                        perMove(
                                (double) SkullMoves.PLAY_OUT_MOVES / SkullMoves.PLAY_OUTS,
                                custom("A random move in `playOut`", NOTHING, games -> playOuts()))),
                headline(
                        4,
                        fixed(
                                "A random move at a `Table` with one listener and no store",
                                () -> Collections.nCopies(1000, new SkullMoves()),
                                SkullMoves::atTable)),
                CommonFeatures.botMove("random", NOTHING),
                CommonFeatures.botMove("casual", HISTORY),
                CommonFeatures.botMove("strong", HISTORY),
                following(reused(
                        "`advice`",
                        HISTORY,
                        RecordedGame::decisions,
                        (game, at) -> SkullBots.advice(at.view(), at.seen()))),
                reused("`review`", HISTORY, SkullFeatures::review, (game, review) -> review.get()),
                following(reused(
                        "`SkullSampler`",
                        HISTORY,
                        RecordedGame::decisions,
                        (game, at) -> SkullSampler.sample(at.view(), at.seen(), game.luck()))),
                following(reused(
                        "`SkullEstimate`",
                        HISTORY,
                        RecordedGame::decisions,
                        (game, at) -> SkullEstimate.of(at.view(), at.seen())
                                .onMat(Seat.of((game.viewer.index() + 1) % Subject.PLAYERS)))),
                fixed("`SkullPosition`", () -> IntStream.range(0, 48).boxed().toList(), SkullFeatures::position),
                fixed(
                        "A draw from `RandomSource.keyed`",
                        () -> Collections.nCopies(1000, RandomSource.keyed(new byte[32])),
                        dice -> dice.nextInt(6)));
    }

    /** Each batch is the same run of games, which is too long for a branch predictor to learn. */
    private static Work playOuts() {
        return Work.of(
                SkullMoves::new,
                moves -> Collections.nCopies(SkullMoves.PLAY_OUTS, moves),
                (unused, moves) -> moves.playOut());
    }

    /** The supplier keeps the replay's type out of the list, which has to load on a release that lacks it. */
    private static List<Supplier<Object>> review(RecordedGame<SkullCommand, SkullEvent, SkullView> game) {
        var replay = game.type.replay(game.finished().save());
        return List.of(() -> SkullBots.review(replay, game.viewer));
    }

    /** Each number below 48 gives another position. */
    private static Save position(int number) {
        List<List<Disc>> hands = List.of(
                List.of(Disc.FLOWER, Disc.SKULL),
                List.of(Disc.FLOWER, Disc.FLOWER, Disc.FLOWER),
                List.of(Disc.SKULL),
                List.of(Disc.FLOWER, Disc.FLOWER, Disc.SKULL));
        Seat you = Seat.of(number % 4);
        Seat rival = Seat.of((number % 4 + 1 + number / 16) % 4);
        return SkullPosition.of(Subject.PLAYERS, SkullRules.standard())
                .owns(you, hands.get(number / 4 % 4).toArray(Disc[]::new))
                .wins(rival, 1)
                .starter(you)
                .save();
    }
}
