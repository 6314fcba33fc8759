package dev.facedown.testkit;

import static dev.facedown.table.host.Storage.ABSENT;
import static dev.facedown.testkit.internal.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.facedown.table.host.Storage;
import dev.facedown.table.host.Storage.Write;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * JUnit tests that every {@link Storage} must pass. Extend this class, and implement {@link #open}. The tests cannot
 * cut the power, so check for yourself that a write is durable when it returns.
 */
public abstract class StorageContract {
    /** The due time of a log that is never due. */
    protected static final OptionalLong NEVER = OptionalLong.empty();

    /** The storage under test, which is opened before each test and closed after it. */
    protected Storage storage;

    /**
     * Opens the storage. The first call in each test must give an empty storage. Later calls in that test must open
     * the same data again, as a restart or a second server would.
     */
    protected abstract Storage open() throws Exception;

    @BeforeEach
    final void openStorage() throws Exception {
        storage = open();
    }

    @AfterEach
    final void closeStorage() {
        // If open() threw, that failure is the one to report.
        if (storage != null) {
            storage.close();
        }
    }

    /** Closes the storage, and opens it again. */
    protected final void reopen() throws Exception {
        storage.close();
        storage = open();
    }

    /** Writes to a log that is never due. The arguments are those of a {@link Write}. */
    protected final boolean write(String id, long expected, long revision, int from, String... entries)
            throws Exception {
        return storage.write(new Write(id, expected, revision, from, List.of(entries), NEVER));
    }

    private void createDueAt(String id, long time) throws Exception {
        assertTrue(storage.write(new Write(id, ABSENT, 1, 0, List.of("of " + id), OptionalLong.of(time))), id);
    }

    private static void assertInAnyOrder(List<String> expected, List<String> actual) {
        assertEquals(
                expected.stream().sorted().toList(), actual.stream().sorted().toList());
    }

    @Test
    public void anEmptyStorageHasNothing() throws Exception {
        assertEquals(List.of(), storage.read("m", 0));
        assertEquals(Map.of(), storage.revisions(List.of("m")));
        assertEquals(Map.of(), storage.revisions(List.of()));
        assertEquals(NEVER, storage.nextDue());
        assertEquals(List.of(), storage.claim(Long.MAX_VALUE - 1, Long.MAX_VALUE, 10));
    }

    @Test
    public void entriesComeBackInOrderFromAnyPositionAndAfterAReopening() throws Exception {
        assertTrue(write("m", ABSENT, Long.MAX_VALUE, 0, "a", "b"));
        assertTrue(write("m", Long.MAX_VALUE, 7, 2, "c"));
        reopen();
        assertTrue(write("m", 7, 3, 3, "d", "e"));

        List<String> all = List.of("a", "b", "c", "d", "e");
        for (int from = 0; from <= 6; from++) {
            assertEquals(all.subList(Math.min(from, 5), 5), storage.read("m", from));
        }
        assertEquals(Map.of("m", 3L), storage.revisions(List.of("m", "other")));
    }

    @Test
    public void aWriteThatExpectsAnotherRevisionChangesNothing() throws Exception {
        createDueAt("m", 50);

        assertFalse(write("m", ABSENT, 2, 0, "again"));
        assertFalse(write("m", 9, 2, 1, "appended"));
        assertFalse(write("m", 9, 2, 0, "replaced"));
        assertFalse(write("m", 9, 9, 1));
        assertFalse(write("m", 9, ABSENT, 0));
        assertFalse(write("absent", 1, 2, 1, "appended"));

        assertEquals(List.of("of m"), storage.read("m", 0));
        assertEquals(List.of(), storage.read("absent", 0));
        assertEquals(Map.of("m", 1L), storage.revisions(List.of("m", "absent")));
        assertEquals(OptionalLong.of(50), storage.nextDue());
    }

    @Test
    public void aLogIsReplacedWhole() throws Exception {
        write("m", ABSENT, 1, 0, "a", "b", "c");

        assertTrue(write("m", 1, 2, 0, "x"));
        assertFalse(write("m", 1, 3, 3, "stale"));
        assertTrue(write("m", 2, 3, 1, "y"));
        reopen();

        assertEquals(List.of("x", "y"), storage.read("m", 0));
    }

    @Test
    public void aDeletedLogIsGoneAndItsIdIsFree() throws Exception {
        createDueAt("m", 5);

        assertTrue(write("m", 1, ABSENT, 0));
        assertFalse(write("m", 1, 2, 1, "stale"));
        reopen();

        assertEquals(List.of(), storage.read("m", 0));
        assertEquals(Map.of(), storage.revisions(List.of("m")));
        assertEquals(NEVER, storage.nextDue());
        assertTrue(write("m", ABSENT, 8, 0, "new"));
        assertFalse(write("m", 1, 2, 1, "stale"));
        assertEquals(List.of("new"), storage.read("m", 0));
    }

    @Test
    public void theDueTimeCanChangeAlone() throws Exception {
        createDueAt("m", 5);

        for (OptionalLong due : List.of(OptionalLong.of(-9), OptionalLong.of(-9), NEVER, OptionalLong.of(1L << 60))) {
            assertTrue(storage.write(new Write("m", 1, 1, 1, List.of(), due)));
            assertEquals(due, storage.nextDue());
            reopen();
            assertEquals(due, storage.nextDue());
        }
        assertEquals(List.of("of m"), storage.read("m", 0));
    }

    @Test
    public void aClaimTakesTheEarliestAndPutsThemOff() throws Exception {
        createDueAt("third", 30);
        createDueAt("first", 10);
        createDueAt("later", 31);
        createDueAt("second", 20);
        write("never", ABSENT, 1, 0, "a");

        assertInAnyOrder(List.of("first", "second"), storage.claim(30, 100, 2));
        assertEquals(List.of("third"), storage.claim(30, 100, 2));
        assertEquals(OptionalLong.of(31), storage.nextDue());
        assertTrue(write("first", 1, 2, 1, "b"));
        assertInAnyOrder(List.of("second", "third", "later"), storage.claim(100, 200, 9));
    }

    @Test
    public void idsThatLookAlikeOrLikePathsStayApart() throws Exception {
        List<String> ids = new ArrayList<>(List.of("a", "A", "a ", " a", "á", "a\u0301", "ａ", "😀", "😁"));
        ids.addAll(List.of("../a", "/", ".", "..", "a/b", "a\\b", "CON", "%61", "'; --", "?"));
        ids.addAll(List.of("😀".repeat(255), "😀".repeat(254) + "😁"));
        for (String id : ids) {
            createDueAt(id, 1);
        }
        reopen();

        for (String id : ids) {
            assertEquals(List.of("of " + id), storage.read(id, 0));
        }
        assertEquals(Set.copyOf(ids), storage.revisions(ids).keySet());
        assertInAnyOrder(ids, storage.claim(1, 2, 99));
    }

    @Test
    public void textComesBackExactly() throws Exception {
        String[] entries = {"{\"b\": 1,\"a\":\"\\u0000\\n\"} ", "か😀ß\u2028\uFEFF\uFFFD", "é".repeat(1 << 20)};
        write("m", ABSENT, 1, 0, entries);
        reopen();

        List<String> read = storage.read("m", 0);
        assertEquals(entries.length, read.size());
        assertEquals(List.of(entries).subList(0, 2), read.subList(0, 2));
        assertTrue(entries[2].equals(read.get(2)), "an entry of 2 MiB must come back whole");
    }

    @Test
    public void thousandsOfRevisionsAreAskedForAtOnce() throws Exception {
        List<String> ids = IntStream.range(0, 40_000).mapToObj(n -> "m" + n).toList();
        write("m0", ABSENT, 1, 0, "a");
        write("m39999", ABSENT, 2, 0, "a");

        assertEquals(Map.of("m0", 1L, "m39999", 2L), storage.revisions(ids));
    }

    @Test
    public void ofRacingWritesExactlyOneIsMade() throws Exception {
        try (Storage other = open()) {
            long expected = ABSENT;
            for (int round = 0; round < 20; round++) {
                int position = round;
                long known = expected;
                List<Boolean> made = together(6, racer -> () -> {
                    long revision = position * 10L + racer + 1;
                    return (racer % 2 == 0 ? storage : other)
                            .write(new Write("m", known, revision, position, List.of("by " + racer), NEVER));
                });

                assertEquals(1, Collections.frequency(made, true), "writes that were made");
                assertEquals(List.of("by " + made.indexOf(true)), storage.read("m", position));
                expected = position * 10L + made.indexOf(true) + 1;
            }
        }
    }

    @Test
    public void aLostRaceSpoilsNoOtherLogsWrite() throws Exception {
        write("taken", ABSENT, 1, 0, "a");

        List<Boolean> made = together(24, n -> () -> write(n % 2 == 0 ? "taken" : "m" + n, ABSENT, 2, 0, "b"));

        assertEquals(IntStream.range(0, 24).mapToObj(n -> n % 2 == 1).toList(), made);
    }

    @Test
    public void racingClaimsTakeEachLogOnce() throws Exception {
        List<String> ids = IntStream.range(0, 12).mapToObj(n -> "m" + n).toList();
        for (String id : ids) {
            createDueAt(id, 1);
        }

        try (Storage other = open()) {
            List<String> claimed = new ArrayList<>();
            together(4, n -> () -> (n % 2 == 0 ? storage : other).claim(1, 2, 99))
                    .forEach(claimed::addAll);
            assertInAnyOrder(ids, claimed);
        }
    }

    @Test
    public void aReaderNeverSeesHalfAReplacement() throws Exception {
        write("m", ABSENT, 1, 0, Collections.nCopies(30, "1").toArray(String[]::new));

        together(2, thread -> () -> {
            for (int n = 2; n < 30; n++) {
                if (thread == 0) {
                    write("m", n - 1, n, 0, Collections.nCopies(30, "" + n).toArray(String[]::new));
                } else {
                    List<String> read = storage.read("m", 0);
                    assertEquals(30, read.size());
                    assertEquals(Collections.nCopies(30, read.get(0)), read);
                }
            }
            return true;
        });

        assertEquals(List.of("29"), storage.read("m", 29));
    }

    @Test
    public void anInterruptedCallerHarmsNobody() throws Exception {
        write("m", ABSENT, 1, 0, "a");

        Thread.currentThread().interrupt();
        try {
            assertTrue(write("m", 1, 2, 1, "b"));
            assertEquals(List.of("a", "b"), storage.read("m", 0));
        } finally {
            assertTrue(Thread.interrupted(), "the thread must stay interrupted");
        }

        assertTrue(write("m", 2, 3, 2, "c"));
    }
}
