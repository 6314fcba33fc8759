package dev.facedown.examples.web.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.Clay;
import dev.facedown.barbarossa.Reply;
import dev.facedown.examples.web.TestClock;
import dev.facedown.examples.web.store.Database;
import dev.facedown.examples.web.store.Downtime;
import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.table.Bot;
import dev.facedown.table.GameType;
import dev.facedown.table.Outcome;
import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two rooms stand for two servers. Nothing ticks by itself, so each race goes exactly as written. */
class RoomTest {
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final int NO_TIMERS = 0;
    private static final TableSetup.Player HUMAN = new TableSetup.Player("", false, null);
    private static final TableSetup.Player BOT = new TableSetup.Player("", true, null);

    private final TestClock clock = new TestClock();

    private final ScheduledThreadPoolExecutor stopped =
            new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());

    /** Intercepts the next write, and may run it, fail it, or both. */
    private Consumer<Runnable> nextWrite = Runnable::run;

    private Supplier<Downtime> downtime = () -> new Downtime(List.of(), clock.millis());
    private String url;
    private Database database;

    @BeforeEach
    void openDatabase(@TempDir Path folder) {
        url = "jdbc:sqlite:" + folder.resolve("games.db");
        database = new Database(url) {
            @Override
            public void append(String id, Move move, OptionalLong dueAt) {
                Consumer<Runnable> write = nextWrite;
                nextWrite = Runnable::run;
                write.accept(() -> super.append(id, move, dueAt));
            }
        };
    }

    @BeforeEach
    void stopTheScheduler() {
        stopped.shutdown();
    }

    @AfterEach
    void closeDatabase() {
        database.close();
    }

    @Test
    void aMoveThatWasNotWrittenIsWrittenAgain() {
        var room = open(Skull.type(), "{'starter':0}", NO_TIMERS, HUMAN, HUMAN, HUMAN);
        nextWrite = write -> {
            throw new IllegalStateException("connection refused");
        };

        assertThat(room.submit(flower(0)).orThrow().isRepeat()).isFalse();
        assertThat(storedVersion()).isOne();
    }

    @Test
    void aMoveThatWasWrittenButNotConfirmedIsPlayedOnce() {
        var room = open(Skull.type(), "{'starter':0}", NO_TIMERS, HUMAN, HUMAN, HUMAN);
        nextWrite = write -> {
            write.run();
            throw new IllegalStateException("connection reset");
        };

        var accepted = room.submit(flower(0)).orThrow();

        assertThat(accepted.isRepeat()).isTrue();
        assertThat(accepted.version()).isOne();
        assertThat(storedVersion()).isOne();
    }

    @Test
    void whileTheDatabaseIsDownNothingIsAcknowledgedAndAfterwardsTheSameRequestWorks() {
        var room = open(Skull.type(), "{'starter':0}", NO_TIMERS, HUMAN, HUMAN, HUMAN);
        nextWrite = this::stayDown;

        assertThatThrownBy(() -> room.submit(flower(0))).isInstanceOf(StoreException.class);
        assertThat(room.table().version()).isZero();

        nextWrite = Runnable::run;
        assertThat(room.submit(flower(0)).orThrow().version()).isOne();
    }

    @Test
    void theLoserOfARaceForAVersionTakesTheNext() {
        var here = open(Skull.type(), "{'starter':0}", NO_TIMERS, HUMAN, HUMAN, HUMAN);
        var there = another(here);
        nextWrite = write -> {
            there.submit(flower(1));
            write.run();
        };

        assertThat(here.submit(flower(0)).orThrow().version()).isEqualTo(2);
        there.tick();
        assertThat(there.table().save()).isEqualTo(here.table().save());
    }

    @Test
    void aTakenVersionIsToldApartFromOtherFailures() {
        open(Skull.type(), "{'starter':0}", NO_TIMERS, HUMAN, HUMAN, HUMAN);
        Database.Move opening = new Database.Move(0, "{}", 0);

        assertThatThrownBy(() -> database.append("table", opening, OptionalLong.empty()))
                .matches(Database::isConflict);
        assertThatThrownBy(() -> database.append("table", new Database.Move(1, null, 0), OptionalLong.empty()))
                .hasMessageContaining("NOT NULL")
                .matches(failure -> !Database.isConflict(failure));
    }

    @Test
    void aBotMovesAfterItsPauseAndOnceThoughTwoServersTry() {
        var here = open(Skull.type(), "{}", NO_TIMERS, BOT, HUMAN, HUMAN);
        here.tick();
        assertThat(storedVersion()).isZero();

        clock.advance(PAUSE);
        race(here, another(here));

        assertThat(storedVersion()).isOne();
        assertThat(here.latestUpdate().actor()).hasValue(Seat.of(0));
    }

    @Test
    void aTimerFiresAtItsDeadlineAndOnceThoughTwoServersTry() {
        var here = open(Skull.type(), "{}", 30, HUMAN, HUMAN, HUMAN);
        clock.advance(Duration.ofSeconds(10));
        List.of(0, 1, 2).forEach(seat -> here.submit(flower(seat)));
        clock.advance(Duration.ofSeconds(30).minusMillis(1));
        here.tick();
        assertThat(storedVersion()).isEqualTo(3);

        clock.advance(Duration.ofMillis(1));
        race(here, another(here));

        assertThat(storedVersion()).isEqualTo(4);
        assertThat(here.latestUpdate().timedOut()).isTrue();
    }

    @Test
    void aTimeOutWaitsForAHeartbeatAfterItsDeadline() {
        var room = open(Skull.type(), "{}", 30, HUMAN, HUMAN, HUMAN);
        long deadline = clock.millis() + 330_000;
        clock.advance(Duration.ofHours(1));

        downtime = () -> new Downtime(List.of(), deadline - 1);
        room.tick();
        assertThat(storedVersion()).isZero();

        downtime = () -> new Downtime(List.of(), deadline);
        room.tick();
        assertThat(storedVersion()).isOne();
    }

    @Test
    void afterAnOutageTimeOutsWaitForTheGraceAndBotsDoNot() {
        var room = open(Skull.type(), "{}", 30, HUMAN, HUMAN, BOT);
        clock.advance(Duration.ofSeconds(329));
        var outage = new Downtime.Outage(clock.millis(), clock.millis() + 60_000);
        downtime = () -> new Downtime(List.of(outage), clock.millis());
        clock.advance(Duration.ofMinutes(1));

        room.tick();
        assertThat(room.latestUpdate().actor()).hasValue(Seat.of(2));
        assertThat(room.timers(room.latestUpdate()))
                .containsExactly(new Room.Timer(0, 15_000, 330_000), new Room.Timer(1, 15_000, 330_000));

        clock.advance(Downtime.GRACE.minusMillis(1));
        room.tick();
        assertThat(storedVersion()).isOne();

        clock.advance(Duration.ofMillis(1));
        room.tick();
        assertThat(room.latestUpdate().timedOut()).isTrue();
    }

    @Test
    void catchingUpDoesNotWaitForAWrite() {
        var room = open(Skull.type(), "{}", NO_TIMERS, HUMAN, HUMAN, HUMAN);
        nextWrite = write -> {
            nextWrite = this::stayDown; // A second attempt must not hide a failure of this one.
            CompletableFuture.runAsync(room::catchUp)
                    .orTimeout(10, TimeUnit.SECONDS)
                    .join();
            write.run();
        };

        assertThat(room.submit(flower(0)).orThrow().version()).isOne();
    }

    @Test
    void anotherSeatsMoveDoesNotRestartATimer() {
        var room = open(Skull.type(), "{}", 30, HUMAN, HUMAN, HUMAN);

        clock.advance(Duration.ofSeconds(10));
        room.submit(flower(0)).orThrow();

        assertThat(room.timers(room.latestUpdate()))
                .containsExactly(new Room.Timer(1, 320_000, 330_000), new Room.Timer(2, 320_000, 330_000));
    }

    @Test
    void everySculptureGetsExtraTime() {
        var room = open(Barbarossa.type(), "{}", 30, HUMAN, HUMAN, HUMAN);

        room.submit(Request.of(Seat.of(0), new BarbarossaCommand.Sculpt("cup"))).orThrow();

        // A decision that began at version 0 gets extra time in any game, so only seat 0 shows the rule.
        assertThat(room.latestUpdate().awaitedSince()).containsEntry(Seat.of(0), 1L);
        assertThat(room.timers(room.latestUpdate()))
                .map(Room.Timer::millis)
                .containsExactly(330_000L, 330_000L, 330_000L);
    }

    @Test
    void botsSculptInClayEvenAtAnOldTableWhereTheyBeganInWords() {
        var old = open(Barbarossa.type(), "{}", NO_TIMERS, BOT, BOT, BOT);
        old.submit(Request.of(Seat.of(0), new BarbarossaCommand.Sculpt("igloo", "", List.of(), "a low dome")))
                .orThrow();

        // The server finds its games by name.
        var room = new Room<>(
                "table",
                GameType.named("barbarossa"),
                old.setup(),
                database,
                () -> downtime.get(),
                stopped,
                clock,
                PAUSE);
        for (int tick = 0; tick < 8; tick++) {
            clock.advance(PAUSE);
            room.tick();
        }

        old.catchUp();
        List<String> shapes = old.latestUpdate().view().sculptures().stream()
                .map(sculpture -> sculpture.shape().orElseThrow())
                .toList();
        assertThat(shapes).hasSize(9).startsWith("a low dome");
        assertThat(shapes.subList(1, 9)).allMatch(shape -> Clay.toSvg(shape).isPresent());
    }

    @Test
    void aBotCursesWithoutBeingAwaitedAndOnceThoughTwoServersTry() {
        var eager = withBot(
                Barbarossa.type(),
                view -> view.sculpturesLeft() > 0
                        ? Optional.of(new BarbarossaCommand.Sculpt("cup"))
                        : view.choice(Choice.Type.CURSE).map(curse -> new BarbarossaCommand.Curse()));
        var here = open(eager, "{}", NO_TIMERS, HUMAN, HUMAN, BOT);
        for (int i = 0; i < 3; i++) {
            here.submit(Request.of(Seat.of(0), new BarbarossaCommand.Sculpt("hat")));
            here.submit(Request.of(Seat.of(1), new BarbarossaCommand.Sculpt("key")));
            clock.advance(PAUSE);
            here.tick();
        }
        assertThat(here.table().awaiting()).containsExactly(Seat.of(0));

        clock.advance(PAUSE);
        race(here, another(here));

        assertThat(here.latestUpdate().view().curser()).hasValue(Seat.of(2));
        assertThat(here.latestUpdate().view().seat(Seat.of(2)).stones()).isEqualTo(2);
    }

    @Test
    void anEndlessGameIsAborted() {
        var room = open(
                Barbarossa.type(),
                "{'ring':['dragon','question'],'maxQuestions':9999}",
                NO_TIMERS,
                HUMAN,
                HUMAN,
                HUMAN);
        // All but the last moves are played aside and stored in one transaction, to spare 5,000 syncs.
        var aside = Barbarossa.type().restore(room.table().save()).open();
        for (int i = 0; i < 9; i++) {
            aside.submit(Seat.of(i / 3), new BarbarossaCommand.Sculpt("cup"));
        }
        aside.submit(Seat.of(0), new BarbarossaCommand.SpendGems(1));
        while (aside.version() < 4990) {
            aside.submit(Seat.of(0), new BarbarossaCommand.Ask(3, "Is it round?"))
                    .orThrow();
            aside.submit(Seat.of(1), new BarbarossaCommand.Answer(Reply.YES)).orThrow();
        }
        List<String> lines = aside.save().lines().toList();
        Jdbi.create(url).useTransaction(handle -> {
            for (int version = 1; version < lines.size(); version++) {
                handle.execute("INSERT INTO moves VALUES ('table', ?, ?, 0)", version, lines.get(version));
            }
        });

        for (int i = 0; i < 10; i++) {
            room.submit(Request.of(Seat.of(0), new BarbarossaCommand.Ask(3, "Is it round?")));
            room.submit(Request.of(Seat.of(1), new BarbarossaCommand.Answer(Reply.YES)));
        }

        Update<?, ?> last = room.table().updateAt(Viewer.spectator(), 5001);
        assertThat(last.actor()).isEmpty();
        assertThat(room.table().version()).isEqualTo(5001);
        assertThat(room.table().outcome().orElseThrow().reason()).isEqualTo(Outcome.ABORTED);
    }

    /** Both rooms find the same thing due, and the second writes first. Then both look again. */
    private void race(Room<?, ?, ?> loser, Room<?, ?, ?> winner) {
        long before = storedVersion();
        nextWrite = write -> {
            winner.tick();
            write.run();
        };
        loser.tick();
        assertThat(winner.table().version()).as("the winner's version").isEqualTo(before + 1);
        assertThat(loser.table().version()).as("the loser's version").isEqualTo(before);

        List.of(loser, winner).forEach(Room::tick);
        assertThat(loser.table().save()).isEqualTo(winner.table().save());
    }

    private void stayDown(Runnable write) {
        nextWrite = this::stayDown;
        throw new IllegalStateException("connection refused");
    }

    private <C, E, V> Room<C, E, V> open(
            GameType<C, E, V> game, String rules, int turnSeconds, TableSetup.Player... seats) {
        TableSetup setup = new TableSetup(
                game.name(), List.of(seats), rules.replace('\'', '"'), turnSeconds, Locale.ENGLISH, false);
        String opening = game.table(3, setup.rules()).open().save().strip();
        database.create(
                "table", setup.toJson(), Map.of(), new Database.Move(0, opening, clock.millis()), OptionalLong.empty());
        return new Room<>("table", game, setup, database, () -> downtime.get(), stopped, clock, PAUSE);
    }

    private <C, E, V> Room<C, E, V> another(Room<C, E, V> room) {
        return new Room<>("table", room.game(), room.setup(), database, () -> downtime.get(), stopped, clock, PAUSE);
    }

    private long storedVersion() {
        return database.movesAfter("table", 0).size();
    }

    private static Request<SkullCommand> flower(int seat) {
        return Request.<SkullCommand>of(Seat.of(seat), new SkullCommand.Place(Disc.FLOWER))
                .withId("opening")
                .withVersion(0);
    }

    @SuppressWarnings("unchecked") // The proxy answers as the game does.
    private static <C, E, V> GameType<C, E, V> withBot(GameType<C, E, V> game, Bot<C, E, V> bot) {
        return (GameType<C, E, V>) Proxy.newProxyInstance(
                GameType.class.getClassLoader(),
                new Class<?>[] {GameType.class},
                (proxy, method, arguments) -> method.getName().equals("bot") ? bot : method.invoke(game, arguments));
    }
}
