package dev.facedown.examples.client;

import dev.facedown.table.Bot;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** All that crosses the wire in one seeded game between bots, mishaps included. */
final class RealGame<C, E, V> {
    static final String TIME_OUT = "a time-out";

    /** A game that runs longer is aborted. */
    private static final int LONGEST = 80;

    final Set<C> commands = new LinkedHashSet<>();
    final List<Update<E, V>> updates = new ArrayList<>();
    final List<Result<E>> results = new ArrayList<>();

    /** Its rules, the reason for its end, whether a seat timed out, and the class of everything in it. */
    final Set<Object> shows = new HashSet<>();

    private final GameType<C, E, V> type;

    /** Each seat does as the habit says, and asks a bot when it says nothing. */
    RealGame(GameType<C, E, V> type, String rules, Bot<C, E, V> habit, long seed) {
        this.type = type;
        RandomSource random = RandomSource.seeded(seed);
        Table<C, E, V> table =
                type.table(seed % 4 == 0 ? 4 : 3, rules).random(random).open();
        Locale language = type.languages().get(random.nextInt(type.languages().size()));
        List<Bot<C, E, V>> bots = new ArrayList<>();
        while (bots.size() < table.players()) {
            Bot<C, E, V> bot = type.bot(seed % 15 == 0 ? "casual" : "random", language, random);
            bots.add(view -> habit.choose(view).or(() -> bot.choose(view)));
        }
        watch(table, random);
        while (!table.isOver()) {
            note(table.version() < LONGEST ? move(table, bots, random) : table.abort());
            watch(table, random);
        }
        shows.add(rules);
        shows.add(table.outcome().orElseThrow().reason());
    }

    private void note(Result<E> result) {
        results.add(result);
        shows.add(result.getClass());
        if (result instanceof Result.Rejected<E> rejected) {
            rejected.reason().arguments().values().forEach(argument -> shows.add(argument.getClass()));
        }
    }

    private Result<E> move(Table<C, E, V> table, List<Bot<C, E, V>> bots, RandomSource random) {
        Seat awaited = table.awaiting().get(0);
        int mishap = random.nextInt(150);
        if (mishap < 8) {
            return table.timeOut(awaited, table.version());
        } else if (mishap < 10) {
            return send(table, Request.of(awaited, type.resignCommand().orElseThrow()));
        } else if (mishap < 20 && !commands.isEmpty()) {
            // An earlier command is seldom legal now, so this brings rejections of many kinds.
            return send(table, Request.of(awaited, List.copyOf(commands).get(random.nextInt(commands.size()))));
        }
        if (mishap > 130) {
            // No bot sends some commands, such as to disallow a question.
            List<C> offered = type.buttons(table.view(awaited)).stream()
                    .flatMap(button -> button.command().stream())
                    .toList();
            if (!offered.isEmpty()) {
                return send(table, Request.of(awaited, offered.get(random.nextInt(offered.size()))));
            }
        }
        Seat anyone = Seat.of(random.nextInt(table.players()));
        Request<C> request = bots.get(anyone.index())
                .choose(table.view(anyone))
                .map(command -> Request.of(anyone, command))
                .orElseGet(() -> Request.of(
                        awaited,
                        bots.get(awaited.index()).choose(table.view(awaited)).orElseThrow()));
        return send(table, mishap == 20 ? request.withVersion(table.version() + 1) : request);
    }

    private Result<E> send(Table<C, E, V> table, Request<C> request) {
        commands.add(request.command());
        shows.add(request.command().getClass());
        return table.submit(request);
    }

    /** Takes the latest update as one viewer gets it, since every viewer's would take several times as long. */
    private void watch(Table<C, E, V> table, RandomSource random) {
        int seat = random.nextInt(table.players() + 1);
        Viewer viewer = seat < table.players() ? Seat.of(seat) : Viewer.spectator();
        Update<E, V> update = table.updateAt(viewer, table.version());
        updates.add(update);
        update.events().forEach(event -> shows.add(event.getClass()));
        if (update.timedOut()) {
            shows.add(TIME_OUT);
        }
    }
}
