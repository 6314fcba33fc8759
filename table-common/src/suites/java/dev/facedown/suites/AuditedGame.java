package dev.facedown.suites;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Request;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.json.Json;
import dev.facedown.testkit.internal.Playthrough;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tools.jackson.databind.node.ObjectNode;

/** An honest game with a keyed source, in which commands race, seats time out and resign, and the table restarts. */
public final class AuditedGame<C, E, V> {
    private static final int LONGEST = 200;

    public final Random random;
    public final RandomSource source;
    public Table<C, E, V> table;

    /** What made each version from 1, if nothing was erased. */
    final List<Consumer<Table<C, E, V>>> turns = new ArrayList<>();

    private final Subject<C, E, V> subject;
    private final Subject.SetUp setUp;

    /** Plays to the end. Now and then the game goes on from what the edit makes of its save. */
    public AuditedGame(Subject<C, E, V> subject, long seed, UnaryOperator<Save> edit) {
        this.subject = subject;
        random = Playthrough.random(seed);
        source = freshSource();
        setUp = subject.setUp(random);
        table = opened(source);
        Subject.Policy<C, V> policy = subject.policy(random);
        while (!table.isOver()) {
            turns.add(turns.size() < LONGEST ? next(policy) : Table::abort);
            turns.get(turns.size() - 1).accept(table);
            if (table.isOver() || random.nextInt(25) == 0) {
                table = subject.game()
                        .restore(edit.apply(Save.of(table.save())))
                        .random(source)
                        .open();
            }
        }
    }

    RandomSource freshSource() {
        byte[] secret = new byte[32];
        random.nextBytes(secret);
        return RandomSource.keyed(secret);
    }

    Table<C, E, V> opened(RandomSource luck) {
        return subject.game()
                .table(setUp.players(), Json.parse(setUp.rules()))
                .random(luck)
                .open();
    }

    private Consumer<Table<C, E, V>> next(Subject.Policy<C, V> policy) {
        Seat awaited = table.awaiting().get(random.nextInt(table.awaiting().size()));
        int choice = random.nextInt(300);
        if (choice == 0) {
            return Table::abort;
        } else if (choice < 3) {
            return at -> at.submit(awaited, subject.resign());
        } else if (choice < 20 && table.version() > 2L * table.players()) {
            return at -> at.timeOut(awaited, at.version());
        }
        List<Request<C>> requests = new ArrayList<>();
        for (Seat seat : seats()) {
            if (seat.equals(awaited) || choice < 100) {
                policy.choose(table.view(seat), random).ifPresent(command -> requests.add(Request.of(seat, command)));
            }
        }
        return at -> at.submitTogether(requests);
    }

    List<Seat> seats() {
        return IntStream.range(0, table.players()).mapToObj(Seat::of).toList();
    }

    /** Returns a copy of the journal, to forge. */
    public List<ObjectNode> lines() {
        return new ArrayList<>(table.save()
                .lines()
                .map(line -> (ObjectNode) Trees.MAPPER.readTree(line))
                .toList());
    }

    /** Returns a save of these lines, with fresh checksums. */
    public static String saveOf(List<ObjectNode> lines) {
        return Forgery.withFreshChecksums(lines.stream().map(Object::toString).toList());
    }
}
