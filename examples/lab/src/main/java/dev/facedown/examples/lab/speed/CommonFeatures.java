package dev.facedown.examples.lab.speed;

import static dev.facedown.examples.lab.speed.Feature.Reach.HISTORY;
import static dev.facedown.examples.lab.speed.Feature.Reach.NOTHING;
import static dev.facedown.examples.lab.speed.Feature.Reach.VIEW;
import static dev.facedown.examples.lab.speed.Feature.custom;
import static dev.facedown.examples.lab.speed.Feature.fixed;
import static dev.facedown.examples.lab.speed.Feature.following;
import static dev.facedown.examples.lab.speed.Feature.fresh;
import static dev.facedown.examples.lab.speed.Feature.headline;
import static dev.facedown.examples.lab.speed.Feature.reused;
import static dev.facedown.examples.lab.speed.Feature.warmUp;
import static dev.facedown.examples.lab.speed.ServedMoves.Sending.PATCH_AND_SENTENCES;
import static dev.facedown.examples.lab.speed.ServedMoves.Sending.WHOLE_UPDATE;

import dev.facedown.table.Autoplay;
import dev.facedown.table.Bot;
import dev.facedown.table.GameType;
import dev.facedown.table.Message;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Replay;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The features that every game has. */
final class CommonFeatures<C, E, V> {
    static final String SERVED = "A served move";
    static final String WHOLE_UPDATES = "A served move, with whole updates and no sentences";

    private static final long MILLIS_A_MOVE = 1000;

    private final Subject<C, E, V> subject;

    CommonFeatures(Subject<C, E, V> subject) {
        this.subject = subject;
    }

    List<Feature<C, E, V>> all() {
        return List.of(
                headline(10, custom(SERVED, HISTORY, games -> new ServedMoves<>(games, PATCH_AND_SENTENCES, null))),
                // Two threads are busy in this one, which leaves the JIT less time.
                headline(
                        25,
                        custom(
                                "A served move, through a `Host`",
                                HISTORY,
                                games -> new ServedMoves<>(games, PATCH_AND_SENTENCES, new MemoryHost<>()))),
                headline(10, custom(WHOLE_UPDATES, HISTORY, games -> new ServedMoves<>(games, WHOLE_UPDATE, null))),
                headline(
                        4,
                        reused(
                                "`writePatch`",
                                VIEW,
                                RecordedGame::changes,
                                (game, change) -> game.json.writePatch(change.previous(), change.update()))),
                headline(
                        4,
                        reused(
                                "`writeUpdate`",
                                VIEW,
                                RecordedGame::updates,
                                (game, update) -> game.json.writeUpdate(update))),
                headline(4, custom("Jackson's `writeValueAsString`", VIEW, JacksonWork::writing)),
                headline(
                        3,
                        reused("`readUpdate`", VIEW, RecordedGame::texts, (game, text) -> game.json.readUpdate(text))),
                headline(3, custom("Jackson's `readTree`", VIEW, JacksonWork::reading)),
                headline(
                        4,
                        reused(
                                "`tell` an update",
                                VIEW,
                                RecordedGame::updates,
                                (game, update) -> game.narrator().tell(update, game.viewer))),
                reused(
                        "`readCommand`",
                        NOTHING,
                        RecordedGame::timedMoves,
                        (game, move) -> game.json.readCommand(move.command())),
                reused(
                        "`writeCommand`",
                        NOTHING,
                        RecordedGame::turns,
                        (game, turn) -> game.json.writeCommand(turn.command())),
                reused("A view", VIEW, RecordedGame::turns, (game, turn) -> turn.view()),
                reused(
                        "A view's legal commands or choices",
                        VIEW,
                        RecordedGame::turns,
                        (game, turn) -> subject.options(turn.view()).toArray()),
                reused("`buttons`", VIEW, RecordedGame::turns, (game, turn) -> game.type.buttons(turn.view())),
                warmUp(
                        2,
                        reused(
                                "`board`, in words",
                                VIEW,
                                RecordedGame::turns,
                                (game, turn) -> said(game, game.type.board(turn.view())))),
                warmUp(
                        2,
                        reused(
                                "`howToPlay`, in words",
                                NOTHING,
                                game -> List.of(game.rules),
                                (game, rules) -> said(game, game.type.howToPlay(rules)))),
                reused(
                        "A refused move, in words",
                        NOTHING,
                        game -> Collections.nCopies(100, game.finished()),
                        (game, table) -> refusal(game, table)),
                reused(
                        "`rulesSchema`",
                        NOTHING,
                        game -> List.of(Locale.ENGLISH),
                        (game, language) -> game.type.rulesSchema(language)),
                fixed(
                        "Opening a table",
                        () -> Collections.nCopies(100, "{}"),
                        rules -> subject.type().table(Subject.PLAYERS, rules).open()),
                warmUp(
                        2,
                        reused(
                                "`play` on a state",
                                HISTORY,
                                RecordedGame::turns,
                                (game, turn) -> turn.state()
                                        .play(turn.seat(), turn.command(), game.luck())
                                        .orThrow())),
                reused(
                        "`timeOut` on a state",
                        NOTHING,
                        RecordedGame::turns,
                        (game, turn) ->
                                turn.state().timeOut(turn.seat(), game.luck()).orThrow()),
                headline(
                        4,
                        custom(
                                "A whole game of casual bots",
                                NOTHING,
                                games -> Work.of(
                                        new AtomicInteger()::getAndIncrement,
                                        List::of,
                                        (unused, seed) -> casualGame(seed)))),
                reused(
                        "An idle `advance`",
                        HISTORY,
                        game -> Collections.nCopies(1000, timed(game)),
                        (game, autoplay) -> autoplay.advance(now(game))),
                warmUp(2, fresh("`forgive`, then `advance`", HISTORY, this::outages, (game, outage) -> outage.get())),
                reused(
                        "`updateAt`",
                        HISTORY,
                        this::versions,
                        (game, at) -> at.table().updateAt(game.viewer, at.version())),
                reused(
                        "`updatesSince`, ten moves back",
                        HISTORY,
                        game -> List.of(game.finished()),
                        (game, table) -> table.updatesSince(game.viewer, table.version() - 10)),
                warmUp(3, custom("`catchUp` on one line", HISTORY, this::catchingUp)),
                warmUp(3, fresh("`save`", HISTORY, game -> List.of(game.finished()), (game, table) -> table.save())),
                warmUp(
                        3,
                        reused(
                                "`restore`",
                                HISTORY,
                                RecordedGame::save,
                                (game, save) -> game.type.restore(save).open())),
                warmUp(
                        3,
                        reused(
                                "`replay`, and `tell` every move",
                                HISTORY,
                                RecordedGame::save,
                                (game, save) -> retold(game, save))),
                warmUp(
                        3,
                        reused(
                                "`audit`",
                                HISTORY,
                                RecordedGame::save,
                                (game, save) -> game.type.audit(save, game.luck()))),
                warmUp(3, custom("Loading a hosted match", HISTORY, games -> MemoryHost.loading(games))));
    }

    /** A bot hears what has happened since its last move, and chooses. It is new in each batch. */
    static <C, E, V> Feature<C, E, V> botMove(String level, Feature.Reach reach) {
        return following(custom("The " + level + " bot's move", reach, games -> {
            Function<RecordedGame<C, E, V>, List<RecordedGame.Decision<E, V>>> decisions =
                    Feature.once(RecordedGame::decisions);
            return Work.of(
                    games::next, game -> choices(game, level, decisions.apply(game)), (game, choice) -> choice.get());
        }));
    }

    private static <C, E, V> List<Supplier<C>> choices(
            RecordedGame<C, E, V> game, String level, List<RecordedGame.Decision<E, V>> decisions) {
        Bot<C, E, V> bot = game.type.bot(level, Locale.ENGLISH, game.luck());
        RecordedGame.Decision<E, V> first = decisions.get(0);
        first.seen().subList(0, first.seen().size() - first.news().size()).forEach(bot::observe);
        return decisions.stream()
                .<Supplier<C>>map(decision -> () -> {
                    decision.news().forEach(bot::observe);
                    return bot.choose(decision.view()).orElseThrow();
                })
                .toList();
    }

    private List<String> said(RecordedGame<C, E, V> game, List<Message> messages) {
        return messages.stream().map(game.narrator()::say).toList();
    }

    private String refusal(RecordedGame<C, E, V> game, Table<C, E, V> finished) {
        Result<E> result =
                finished.submit(game.viewer, game.type.resignCommand().orElseThrow());
        return game.narrator().explain(((Result.Rejected<E>) result).reason());
    }

    private Outcome casualGame(int seed) {
        GameType<C, E, V> type = subject.type();
        Table<C, E, V> table = type.table(Subject.PLAYERS, "{}")
                .random(RandomSource.seeded(seed))
                .open();
        RandomSource whims = RandomSource.seeded(-1 - seed);
        for (int seat = 0; seat < Subject.PLAYERS; seat++) {
            table.seat(Seat.of(seat), type.bot("casual", Locale.ENGLISH, whims));
        }
        return table.outcome().orElseThrow();
    }

    /** Returns an autoplay whose clocks have run since the opening, and have time left. */
    private Autoplay<C, E, V> timed(RecordedGame<C, E, V> game) {
        Autoplay<C, E, V> autoplay = Autoplay.of(game.unfinished())
                .decisionTime(Duration.ofSeconds(30))
                .bank(Duration.ofMinutes(5))
                .moveTimes(version -> version * MILLIS_A_MOVE);
        autoplay.advance(now(game));
        return autoplay;
    }

    private long now(RecordedGame<C, E, V> game) {
        return game.moves.size() * MILLIS_A_MOVE;
    }

    /** Twenty short outages, one after another, during the present decision. */
    private List<Supplier<OptionalLong>> outages(RecordedGame<C, E, V> game) {
        Autoplay<C, E, V> autoplay = timed(game);
        return LongStream.iterate(now(game), from -> from + 200)
                .limit(20)
                .<Supplier<OptionalLong>>mapToObj(from -> () -> {
                    autoplay.forgive(from, from + 100);
                    return autoplay.advance(from + 100);
                })
                .toList();
    }

    private record Version<C, E, V>(Table<C, E, V> table, long version) {}

    /** They are shuffled, so that one call does not leave the table ready for the next. */
    private List<Version<C, E, V>> versions(RecordedGame<C, E, V> game) {
        Table<C, E, V> table = game.finished();
        List<Version<C, E, V>> versions = new ArrayList<>();
        for (int version = game.start; version < game.moves.size(); version++) {
            versions.add(new Version<>(table, version));
        }
        Collections.shuffle(versions, new Random(game.seed));
        return versions;
    }

    private record Line<C, E, V>(Table<C, E, V> follower, String text) {}

    private Work catchingUp(Recording<C, E, V> games) {
        Function<RecordedGame<C, E, V>, List<String>> journals =
                Feature.once(game -> game.finished().save().lines().toList());
        return Work.of(
                games::next,
                game -> {
                    List<String> lines = journals.apply(game);
                    Table<C, E, V> follower = game.type
                            .restore(String.join("\n", lines.subList(0, game.start + 1)) + "\n")
                            .open();
                    return lines.stream()
                            .skip(game.start + 1)
                            .map(text -> new Line<>(follower, text))
                            .toList();
                },
                (game, line) -> {
                    line.follower().catchUp(List.of(line.text()));
                    return line.follower().version();
                });
    }

    private List<List<String>> retold(RecordedGame<C, E, V> game, Save save) {
        Replay<C, E, V> replay = game.type.replay(save);
        List<List<String>> story = new ArrayList<>();
        for (long version = 0; version <= replay.lastVersion(); version++) {
            story.add(replay.tell(version, game.narrator()));
        }
        return story;
    }
}
