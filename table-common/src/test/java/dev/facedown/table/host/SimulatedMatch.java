package dev.facedown.table.host;

import static dev.facedown.table.host.HostFixture.DICE;
import static dev.facedown.table.host.Occupant.bot;
import static dev.facedown.table.host.Occupant.person;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.dice.Dice;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.internal.host.log.Entry;
import dev.facedown.table.internal.host.log.Fact;
import dev.facedown.table.internal.host.log.LogFormat;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;

/** The people at one id in a {@link Simulation}, and an observer who checks the hosts against what was really stored. */
final class SimulatedMatch {
    private static final long DECISION_MILLIS = 8000;
    private static final long BANK_MILLIS = 4000;

    /** An outage or a freeze that is shorter than this may go unnoticed. */
    private static final long TOLERANCE_MILLIS = 2000;

    private final String id;
    private final Simulation simulation;
    private final Random random;
    private final List<String> faults = new ArrayList<>();

    /** What each seat has sent and had no answer to. It sends that again, unless it had no id. */
    private final Map<Seat, Request<Command>> unanswered = new HashMap<>();

    private final Set<Seat> away = new HashSet<>();
    private int requests;
    private Game game;

    /** One match under this id, from its creation to its deletion. */
    private static final class Game {
        Table<Command, Event, View> table;
        long createdBy;
        boolean hasBank;
        boolean paused;

        /** The time so far in which a move could have been stored, and that time at each version. */
        long usable;

        final List<Long> usableAt = new ArrayList<>();
        final long[] bankUsed = new long[3];
        final Map<Seat, Long> extra = new HashMap<>();
        final Map<Seat, Long> freshAt = new HashMap<>();
        final Map<Long, World.Server> storedBy = new HashMap<>();
        final Set<Long> told = new HashSet<>();
        final Map<Long, Request<Command>> acknowledged = new HashMap<>();
        final Set<String> erasedWords = new HashSet<>();
        final Map<World.Server, List<Long>> heard = new LinkedHashMap<>();
    }

    SimulatedMatch(String id, Simulation simulation) {
        this.id = id;
        this.simulation = simulation;
        this.random = simulation.random;
    }

    void passed(long usableMillis) {
        if (game != null && !game.paused) {
            game.usable += usableMillis;
        }
    }

    void act(World.Server server, boolean mayMeddle) {
        Game acting = game;
        if (acting == null) {
            create(server.host);
            return;
        }
        Match<Command, Event, View> match = server.host.match(id, DICE);
        if (acting != game || match.hashCode() != Long.hashCode(acting.createdBy)) {
            return; // This server cannot reach the storage, and still has the deleted match.
        }
        Seat seat = Seat.of(random.nextInt(3));
        int choice = mayMeddle ? random.nextInt(200) : 199;
        if (choice < 20 && acting.paused) {
            match.resume();
        } else if (choice == 20) {
            match.pause();
        } else if (choice == 21 || choice == 22) {
            match.extend(seat, Duration.ofMillis(random.nextInt(5000)));
        } else if (choice == 23 || choice == 24) {
            match.seat(seat, random.nextInt(3) == 0 ? bot("random") : person("p" + random.nextInt(3)));
        } else if (choice == 25 || choice == 26) {
            erase(match, seat, acting);
        } else if (choice > 26 && choice < 33 && !away.remove(seat)) {
            away.add(seat);
        } else if (choice > 32 && choice < 38 && !acting.heard.containsKey(server)) {
            List<Long> heard = new ArrayList<>();
            match.table().subscribe(seat, -1, update -> heard.add(update.version()));
            acting.heard.put(server, heard);
        } else if (choice > 37 && choice < 44 && acting.table.isOver()) {
            server.host.delete(id);
        } else if (choice == 44) {
            server.host.advance();
        } else if (!away.contains(seat) && !match.occupants().get(seat.index()).isBot()) {
            send(match.table(), seat, acting);
        }
    }

    static RandomSource sourceOf(String id) {
        return RandomSource.keyed(("the secret of match " + id).getBytes(UTF_8));
    }

    private void create(Host host) {
        MatchSetup setup = MatchSetup.of(
                        person("ann"), person("bob"), random.nextBoolean() ? bot("random") : person("cho"))
                .rules("{\"rolls\":30}")
                .decisionTime(Duration.ofMillis(DECISION_MILLIS))
                .slowDecisionTime(Duration.ofMillis(DECISION_MILLIS));
        try {
            host.create(id, DICE, random.nextBoolean() ? setup.bank(Duration.ofMillis(BANK_MILLIS)) : setup);
        } catch (IllegalStateException createdMeanwhile) {
            assertThat(createdMeanwhile).hasMessageContaining("already has the id");
        }
    }

    private void erase(Match<Command, Event, View> match, Seat seat, Game acting) {
        String word = acting.table.view(seat).word();
        match.rewrite(save -> DiceGame.erase(save, seat));
        if (word.startsWith("secret")) {
            acting.erasedWords.add(word);
        }
    }

    private void send(Table<Command, Event, View> table, Seat seat, Game acting) {
        Request<Command> request = unanswered.get(seat);
        if (request == null) {
            long version = table.version();
            View view = table.updateAt(seat, version).view();
            Command command = !view.board().hiding().isEmpty()
                    ? new Dice.Hide("secret " + ++requests + ".")
                    : random.nextInt(10) == 0 ? new Dice.Claim() : new Dice.Roll();
            request = Request.of(seat, command);
            if (random.nextInt(4) > 0) {
                request = request.withId("r" + ++requests).withVersion(version);
                unanswered.put(seat, request);
            }
        }
        long before = acting.table.version();
        Result<Event> result = table.submit(request);
        unanswered.remove(seat, request);
        if (result instanceof Result.Accepted<Event> accepted && acting == game) {
            simulation.count(accepted.isRepeat() ? "repeats" : "acknowledged moves");
            Request<Command> earlier = acting.acknowledged.put(accepted.version(), request);
            expect(earlier == null || earlier == request, "two requests were acknowledged as one version");
            expect(accepted.version() <= acting.table.version(), "a move was acknowledged before it was stored");
            expect(accepted.isRepeat() || accepted.version() > before, "an old version was acknowledged as new");
        }
    }

    /** Follows each write that is made, with the true time. It must not throw into a host, which would swallow it. */
    void stored(Storage.Write write, World.Server server) {
        try {
            if (write.revision() == Storage.ABSENT) {
                game = null;
                unanswered.clear();
                simulation.count("deletions");
            } else if (!write.entries().isEmpty()) {
                follow(LogFormat.read(write.entries(), write.from()), server);
                game.erasedWords.forEach(
                        word -> expect(!write.entries().toString().contains(word), "erased text was stored again"));
            }
        } catch (RuntimeException failure) {
            faults.add("a write does not follow from the log: " + failure);
        }
    }

    private void follow(List<Entry> entries, World.Server server) {
        List<String> lines = Entry.lines(entries);
        if (game == null) {
            game = new Game();
            game.table = DiceGame.restore(lines.get(0));
            game.createdBy = entries.get(0).revision();
            game.hasBank =
                    ((Fact.Created) entries.get(0).fact()).timing().bank().isPresent();
            game.usableAt.add(0L);
            return;
        }
        Update<Event, View> before = game.table.updateAt(Viewer.spectator(), game.table.version());
        game.table.catchUp(lines);
        for (Update<Event, View> update : game.table.updatesSince(Viewer.spectator(), before.version())) {
            follow(before, update, server);
            before = update;
        }
        if (entries.get(0).position() > 0) {
            entries.forEach(entry -> follow(entry.fact()));
        }
    }

    private void follow(Fact fact) {
        simulation.count("entries: " + fact.getClass().getSimpleName());
        if (fact instanceof Fact.Paused || fact instanceof Fact.Resumed) {
            game.paused = fact instanceof Fact.Paused;
        } else if (fact instanceof Fact.Extended extended && game.hasBank) {
            int seat = extended.seat().index();
            game.bankUsed[seat] = Math.min(game.bankUsed[seat], BANK_MILLIS) - extended.millis();
        } else if (fact instanceof Fact.Extended extended) {
            game.extra.merge(extended.seat(), extended.millis(), Long::sum);
        } else if ((fact instanceof Fact.Seated seated && !seated.occupant().isBot())
                || fact instanceof Fact.Returned) {
            Seat seat = ((Fact.AboutSeat) fact).seat();
            if (game.table.awaiting().contains(seat)) {
                game.freshAt.putIfAbsent(seat, game.usable);
            }
        }
    }

    private void follow(Update<Event, View> before, Update<Event, View> update, World.Server server) {
        game.usableAt.add(game.usable);
        if (update.erased()) {
            simulation.count("erasures");
            return;
        }
        game.storedBy.put(update.version(), server);
        expect(!game.paused, "a move was stored during a pause");
        before.awaitedSince().forEach((seat, since) -> {
            if (since.equals(update.awaitedSince().get(seat))) {
                return;
            }
            long taken = game.usable - game.freshAt.getOrDefault(seat, game.usableAt.get(since.intValue()));
            long overtime = taken - DECISION_MILLIS - game.extra.getOrDefault(seat, 0L);
            if (update.timedOut() && update.actor().equals(Optional.of(seat))) {
                long bank = game.hasBank ? Math.max(0, BANK_MILLIS - game.bankUsed[seat.index()]) : 0;
                simulation.count("time-outs");
                simulation.counts.merge("most that a time-out was early, in ms", bank - overtime, Math::max);
                expect(bank - overtime <= TOLERANCE_MILLIS, "a time-out was " + (bank - overtime) + " ms early");
            }
            game.bankUsed[seat.index()] += Math.max(0, overtime);
            game.extra.remove(seat);
            game.freshAt.remove(seat);
        });
    }

    void told(Match<?, ?, ?> match, long version, World.Server server) {
        if (game != null && match.hashCode() == Long.hashCode(game.createdBy)) {
            expect(game.told.add(version), "the listener was told twice of version " + version);
            expect(version == 0 || game.storedBy.get(version) == server, "another server told of version " + version);
        }
    }

    void assertServersAgree() {
        if (game == null) {
            return;
        }
        Match<Command, Event, View> fresh = null;
        for (World.Server server : simulation.world.servers) {
            server.host.advance();
        }
        for (World.Server server : simulation.world.servers) {
            server.host.refresh(id);
        }
        simulation.world.pass(0);
        for (World.Server server : simulation.world.servers) {
            Match<Command, Event, View> match = server.host.match(id, DICE);
            fresh = fresh == null ? match : fresh;
            assertThat(match.table().save()).isEqualTo(game.table.save());
            assertThat(match.isPaused()).isEqualTo(game.paused);
            assertThat(match.occupants()).isEqualTo(fresh.occupants());
            assertThat(match.standIns()).isEqualTo(fresh.standIns());
            assertThat(match.deadlines().keySet()).isEqualTo(fresh.deadlines().keySet());
            for (int seat = 0; seat < 3; seat++) {
                assertThat(match.bankLeft(Seat.of(seat)))
                        .isCloseTo(fresh.bankLeft(Seat.of(seat)), Duration.ofMillis(TOLERANCE_MILLIS));
            }
        }
    }

    void leave() {
        if (game != null) {
            simulation.world.servers.get(0).host.match(id, DICE).resume();
        }
    }

    void assertWhole() throws Exception {
        assertThat(faults).isEmpty();
        if (game == null) {
            return;
        }
        assertServersAgree();
        assertThat(game.table.isOver()).as("the end of " + id).isTrue();
        assertThat(DICE.audit(game.table.save(), sourceOf(id)))
                .as("the audit of " + id)
                .isEmpty();
        List<String> lines = game.table.save().lines().toList();
        game.acknowledged.forEach((version, request) -> {
            assertThat(game.table.updateAt(request.seat(), version).actor()).contains(request.seat());
            request.id()
                    .ifPresent(key -> assertThat(lines.stream().filter(line -> line.contains('"' + key + '"')))
                            .containsExactly(lines.get(version.intValue())));
        });
        String stored = simulation.world.storage.read(id, 0).toString();
        game.erasedWords.forEach(word -> assertThat(stored).doesNotContain(word));
        List<World.Server> alive = simulation.world.servers;
        game.storedBy.forEach((version, server) -> assertThat(!alive.contains(server) || game.told.contains(version))
                .as("told of version " + version)
                .isTrue());
        List<Long> all = LongStream.rangeClosed(0, game.table.version()).boxed().toList();
        game.heard.forEach((server, heard) ->
                assertThat(heard).isEqualTo(alive.contains(server) ? all : all.subList(0, heard.size())));
    }

    private void expect(boolean condition, String otherwise) {
        if (!condition) {
            faults.add(id + " at " + (simulation.world.now - World.START) + " ms: " + otherwise);
        }
    }
}
