package dev.facedown.table.host;

import static dev.facedown.table.host.HostFixture.DICE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.StoreException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;

/**
 * Three hosts on one storage, with a fault possible before and after every call to it. It runs on one thread and
 * follows from its seed. Races come from letting another server act in the middle of a call.
 */
final class Simulation {
    static final long STEP_MILLIS = 50;
    private static final int SERVERS = 3;
    private static final long FAULTY_MILLIS = 6 * 60_000;

    final Random random;
    final World world = new World();
    final Map<String, Long> counts;
    private final double faultRate;
    private final List<SimulatedMatch> matches = new ArrayList<>();
    private final Set<World.Server> busy = new HashSet<>();
    private final List<LateWrite> lateWrites = new ArrayList<>();
    private final Map<World.Server, Long> cutOffUntil = new HashMap<>();
    private final Map<World.Server, Long> frozenUntil = new HashMap<>();
    private long downUntil;
    private long noStartUntil;
    private boolean faulty = true;

    private record LateWrite(long at, Callable<?> call) {}

    Simulation(long seed, Map<String, Long> counts) {
        this.random = new Random(seed);
        this.counts = counts;
        this.faultRate = List.of(0.002, 0.02, 0.1).get((int) (seed % 3));
    }

    void count(String what) {
        counts.merge(what, 1L, Long::sum);
    }

    void run() throws Exception {
        for (int n = 0; n < 4; n++) {
            matches.add(new SimulatedMatch("m" + n, this));
        }
        while (world.now < World.START + FAULTY_MILLIS) {
            disturb();
            step();
        }
        faulty = false;
        downUntil = 0;
        noStartUntil = 0;
        cutOffUntil.clear();
        frozenUntil.clear();
        for (int n = 0; n < 3000 / STEP_MILLIS; n++) {
            step();
        }
        matches.forEach(SimulatedMatch::assertServersAgree);

        // Everyone now walks away, so only the hosts can bring the matches to an end.
        matches.forEach(SimulatedMatch::leave);
        for (int second = 0; second < 30 * 60 && world.storage.nextDue().isPresent(); second++) {
            world.pass(1000);
            matches.forEach(match -> match.passed(1000));
        }
        world.pass(2000);
        assertThat(world.storage.nextDue()).as("a stall").isEmpty();
        for (SimulatedMatch match : matches) {
            match.assertWhole();
        }
    }

    private void step() throws Exception {
        while (world.servers.size() < SERVERS && world.now >= noStartUntil && (!faulty || random.nextInt(40) == 0)) {
            start();
        }
        for (LateWrite late : List.copyOf(lateWrites)) {
            if (late.at <= world.now) {
                lateWrites.remove(late);
                late.call.call();
            }
        }
        for (World.Server server : world.servers) {
            server.frozen = frozenUntil.getOrDefault(server, 0L) > world.now;
        }
        boolean usable = world.servers.stream().anyMatch(this::canStore);
        world.pass(STEP_MILLIS);
        matches.forEach(match -> match.passed(usable ? STEP_MILLIS : 0));
        for (SimulatedMatch match : matches) {
            if (random.nextInt(12) == 0) {
                act(match);
            }
        }
    }

    private boolean canStore(World.Server server) {
        return world.now >= downUntil && world.now >= cutOffUntil.getOrDefault(server, 0L) && !server.frozen;
    }

    private void start() {
        long skew =
                List.of(0L, 0L, 700L, -4000L, 20_000L, -3_600_000L, 3_600_000L).get(random.nextInt(7));
        World.Server server = world.new Server(skew);
        server.storage.fault = (write, call) -> around(server, write, call);
        busy.add(server);
        server.open(options -> options.random(SimulatedMatch::sourceOf)
                .games(DICE)
                .listener((match, update) -> named(match.id()).told(match, update.version(), server)));
        busy.remove(server);
        count("starts");
    }

    private SimulatedMatch named(String id) {
        return matches.get(Integer.parseInt(id.substring(1)));
    }

    private void disturb() {
        if (world.servers.isEmpty()) {
            return;
        }
        World.Server server = world.servers.get(random.nextInt(world.servers.size()));
        long until = world.now + (random.nextBoolean() ? random.nextInt(3000) : random.nextInt(60_000));
        switch (random.nextInt(6000)) {
            case 0, 1 -> downUntil = Math.max(downUntil, until);
            case 2, 3 -> cutOffUntil.put(server, until);
            case 4, 5 -> frozenUntil.put(server, until);
            case 6, 7 -> server.skew += random.nextBoolean() ? 600_000 : -600_000;
            case 8, 9 -> {
                busy.add(server);
                server.stop();
            }
            case 10 -> {
                List.copyOf(world.servers).forEach(World.Server::crash);
                noStartUntil = until;
            }
            default -> {
                return;
            }
        }
        count("outages, freezes, clock steps and stops");
    }

    /** Has a client or an operator do something in a match, through any server that is free. */
    private void act(SimulatedMatch match) {
        List<World.Server> free = world.servers.stream()
                .filter(server -> !busy.contains(server) && !server.frozen && !server.isRunningATask)
                .toList();
        if (!free.isEmpty()) {
            World.Server server = free.get(random.nextInt(free.size()));
            busy.add(server);
            try {
                match.act(server, faulty);
            } catch (StoreException | NoSuchElementException refused) {
                count("refused calls");
            } finally {
                busy.remove(server);
            }
        }
    }

    private Object around(World.Server server, Storage.Write write, Callable<?> real) throws Exception {
        if (!canStore(server)) {
            throw new IOException("unreachable");
        }
        SimulatedMatch match = write == null || !write.id().startsWith("m") ? null : named(write.id());
        Callable<?> call = () -> {
            Object result = real.call();
            if (match != null && result.equals(true)) {
                match.stored(write, server);
            } else if (match != null) {
                count("lost races");
            }
            return result;
        };
        if (!faulty) {
            return call.call();
        }
        race(match);
        // Moves are rare among polls, and matter most.
        if (random.nextDouble() >= (match == null ? faultRate : 0.25)) {
            Object result = call.call();
            race(match);
            return result;
        }
        count("faults");
        int kind = random.nextInt(match == null ? 1000 : 100);
        if (kind % 2 == 1) {
            call.call();
            race(match);
        } else if (kind % 4 == 2 && write != null) {
            lateWrites.add(new LateWrite(world.now + random.nextInt(300), call));
            count("late writes");
        }
        if (kind < 2) {
            server.crash();
            count("crashes");
        } else if (kind < 12) {
            cutOffUntil.put(server, world.now + random.nextInt(2000));
        }
        throw new IOException("injected");
    }

    private void race(SimulatedMatch written) {
        if (written != null && random.nextInt(6) == 0) {
            act(written);
        } else if (random.nextInt(300) == 0) {
            act(matches.get(random.nextInt(matches.size())));
        }
    }
}
