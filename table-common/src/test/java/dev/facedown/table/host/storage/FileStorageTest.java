package dev.facedown.table.host.storage;

import static dev.facedown.table.host.Storage.ABSENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.table.StoreException;
import dev.facedown.table.host.Storage;
import dev.facedown.table.host.Storage.Write;
import dev.facedown.testkit.StorageContract;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FileStorageTest extends StorageContract {
    /** The SHA-256 of "m". */
    static final String M = "62c66a7a5dd70c3146618063c344e531e6d4b59e379808443ce962b3abd63c5a";

    private static final Path GOLDEN = Path.of("src/test/resources/golden/files-1");

    @TempDir
    private Path folder;

    @TempDir
    private Path elsewhere;

    @Override
    protected Storage open() {
        return Storage.files(folder);
    }

    private Path own(String name) {
        return folder.resolve("facedown-storage").resolve(name);
    }

    private static List<Path> walk(Path top) throws IOException {
        try (Stream<Path> paths = Files.walk(top)) {
            return paths.toList();
        }
    }

    private static String permissions(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    private String allText() throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path path : walk(folder)) {
            text.append(Files.isRegularFile(path) && Files.size(path) > 0 ? Files.readString(path) : "");
        }
        return text.toString();
    }

    private void assertLocked() throws Exception {
        assertThat(OtherProcess.run(List.of(), folder))
                .singleElement()
                .asString()
                .contains(folder.toRealPath().toString(), "in use by another process");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void openingsByAnySpellingShareOneStorageAndLockOthersOutUntilAllAreClosed() throws Exception {
        Path link = Files.createSymbolicLink(elsewhere.resolve("link"), folder);
        try (Storage second = Storage.files(link.resolve("facedown-storage/.."))) {
            assertThat(second.read("m", 0)).isEmpty();
            write("m", ABSENT, 1, 0, "a");
            storage.close();
            storage.close();

            assertThat(second.read("m", 0)).containsExactly("a");
            assertLocked();
        }
        Files.delete(link);
        assertThat(OtherProcess.run(List.of(), folder, "read")).containsExactly("opened", "[a] due 0");
    }

    @Test
    void anotherClassLoadersCopyIsRefusedAndTheLockHolds() throws Exception {
        URL[] classes = {Storage.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
            Method files = loader.loadClass(Storage.class.getName()).getMethod("files", Path.class);
            for (int attempt = 0; attempt < 2; attempt++) {
                assertThatThrownBy(() -> files.invoke(null, folder))
                        .cause()
                        .isExactlyInstanceOf(IllegalStateException.class)
                        .hasMessageContaining(folder.toRealPath().toString());
            }
        }
        assertLocked();
    }

    @Test
    void aClosedStorageRefusesEveryCall() {
        storage.close();

        assertThatIllegalStateException().isThrownBy(() -> write("m", ABSENT, 1, 0, "a"));
        assertThatIllegalStateException().isThrownBy(() -> storage.read("m", 0));
        assertThatIllegalStateException().isThrownBy(() -> storage.revisions(List.of()));
        assertThatIllegalStateException().isThrownBy(() -> storage.claim(1, 2, 3));
        assertThatIllegalStateException().isThrownBy(storage::nextDue).withMessageEndingWith("is closed");
    }

    @Test
    void aFolderThatCannotBeMadeIsAStoreException() throws Exception {
        Path file = Files.createFile(elsewhere.resolve("file"));

        assertThatThrownBy(() -> Storage.files(file))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining(file.toString())
                .hasCauseInstanceOf(IOException.class);
    }

    @Test
    void aNewerFormatIsRefusedAndLeftAsItIs() throws Exception {
        storage.close();
        Files.writeString(own("format"), "facedown-storage 2\n");
        Path draft = Files.createFile(own("drafts/new"));

        assertThatThrownBy(this::open).isInstanceOf(StoreException.class).hasMessageContaining("a newer release");
        assertThat(draft).exists();

        Files.writeString(own("format"), "facedown-storage 1\n");
        reopen();
        assertThat(draft).doesNotExist();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void allThatItCreatesIsForTheOwnerAlone() throws Exception {
        try (Storage deep = Storage.files(elsewhere.resolve("a/b"))) {
            deep.write(new Write("m", ABSENT, 1, 0, List.of("a"), OptionalLong.of(1)));
        }

        assertThat(walk(elsewhere.resolve("a")))
                .hasSize(11)
                .allSatisfy(path ->
                        assertThat(permissions(path)).isEqualTo(Files.isDirectory(path) ? "rwx------" : "rw-------"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void inAFolderOpenToAllItShutsOnlyItsOwn() throws Exception {
        Path letter = Files.writeString(
                Files.createDirectory(folder.resolve("drafts")).resolve("letter"), "Dear");
        for (Path path : List.of(folder, letter, own(""))) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
        reopen();

        assertThat(permissions(own(""))).isEqualTo("rwx------");
        assertThat(List.of(permissions(folder), permissions(letter))).containsOnly("rwxr-xr-x");
    }

    @Test
    void anInterruptedCallerCanOpenCreateAndDelete() throws Exception {
        Thread.currentThread().interrupt();
        try {
            reopen();
            assertThat(write("m", ABSENT, 1, 0, "a")).isTrue();
            assertThat(write("m", 1, ABSENT, 0)).isTrue();
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void nothingIsLeftOfReplacedOrDeletedText() throws Exception {
        write("m", ABSENT, 1, 0, "first secret");
        write("m", 1, 2, 0, "second secret");
        assertThat(allText()).contains("second secret").doesNotContain("first");

        Files.writeString(own("drafts/" + M), "a secret that a failed write left");
        write("m", 2, ABSENT, 0);
        assertThat(allText()).doesNotContain("secret");
    }

    @Test
    void onlyLogsThatAreDueAreReadAtOpening() throws Exception {
        storage.write(new Write("m", ABSENT, 1, 0, List.of("a"), OptionalLong.of(5)));
        assertThat(own("due/" + M)).exists();
        write("m", 1, 2, 1, "b");
        assertThat(own("due")).isEmptyDirectory();
        Path log = own("logs/" + M + ".log");
        Files.writeString(log, Files.readString(log) + "torn");

        reopen();
        assertThat(log).content().endsWith("torn");

        // As a crash leaves it, just before the marker's removal.
        Files.createFile(own("due/" + M));
        reopen();
        assertThat(log).content().doesNotContain("torn");
        assertThat(storage.nextDue()).isEmpty();
        assertThat(own("due")).isEmptyDirectory();
    }

    @Test
    void onlyLogsInUseAreRemembered() throws Exception {
        write("m", ABSENT, 1, 0, "a");
        Files.delete(own("logs/" + M + ".log"));
        assertThat(storage.revisions(List.of("m"))).containsKey("m");

        storage.revisions(IntStream.range(0, 20_000).mapToObj(n -> "m" + n).toList());
        assertThat(storage.revisions(List.of("m"))).isEmpty();
    }

    @Test
    void aLongLogIsReadFromAnyPositionAndItsEndWithoutItsStart() throws Exception {
        List<String> all =
                IntStream.range(0, 40).mapToObj(n -> n + "é".repeat(5000)).toList();
        for (int n = 0; n < 40; n += 2) {
            write("m", n, n + 2, n, all.get(n), all.get(n + 1));
        }
        for (int from = 0; from < 40; from++) {
            assertThat(storage.read("m", from).equals(all.subList(from, 40))).isTrue();
        }
        Path log = own("logs/" + M + ".log");
        Files.writeString(log, Files.readString(log).replace("\n2é", "\n?é"));

        assertThat(write("m", 40, 41, 40, "")).isTrue();
        assertThat(storage.read("m", 39)).containsExactly(all.get(39), "");
        assertThatThrownBy(() -> storage.read("m", 0)).hasMessageContaining("after 2 good entries");
    }

    @Test
    void aWriteThatWouldSpoilTheFileIsRefusedUnquoted() throws Exception {
        write("m", ABSENT, 1, 0, "a");

        for (String entry : List.of("secret\n", "secret\t", "secret\uD83D")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> write("m", 1, 2, 1, entry))
                    .withMessageNotContaining("secret");
        }
        assertThatIllegalArgumentException().isThrownBy(() -> write("\uD83D", ABSENT, 1, 0, "b"));
        assertThatIllegalArgumentException().isThrownBy(() -> write("m", 1, 2, 5, "b"));
        assertThat(storage.read("m", 0)).containsExactly("a");
    }

    @Test
    void theFirstFormatStillOpens() throws Exception {
        for (Path path : walk(GOLDEN.resolve("facedown-storage"))) {
            Files.copy(path, elsewhere.resolve(GOLDEN.relativize(path)));
        }
        try (Storage golden = Storage.files(elsewhere)) {
            assertThat(golden.revisions(List.of("m", "卓/2"))).isEqualTo(Map.of("m", 7L, "卓/2", -3L));
            assertThat(golden.read("m", 0)).containsExactly("{\"a\":1}", "", "か😀");
            assertThat(golden.read("卓/2", 0)).containsExactly("over");
            assertThat(golden.nextDue()).hasValue(2000);
            assertThat(golden.claim(9999, 99999, 9)).containsExactly("m");
        }
    }
}
