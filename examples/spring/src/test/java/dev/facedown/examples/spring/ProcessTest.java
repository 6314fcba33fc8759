package dev.facedown.examples.spring;

import static dev.facedown.examples.spring.Client.assertProblem;
import static dev.facedown.examples.spring.Opened.PEOPLE;
import static dev.facedown.examples.spring.Opened.SKULL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The example in a process of its own, with its default settings, until it is killed. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTest {
    private static final Path PRLIMIT = Path.of("/usr/bin/prlimit");

    @TempDir
    Path folder;

    private Process process;
    private CompletableFuture<String> log;

    private Client start() throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Application.class.getName(),
                        "--server.port=0")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        BufferedReader output = process.inputReader(UTF_8);
        var port = output.lines()
                .flatMap(line ->
                        Pattern.compile("started on port (\\d+)").matcher(line).results())
                .findFirst()
                .orElseThrow();
        log = CompletableFuture.supplyAsync(
                () -> output.lines().collect(Collectors.joining("\n")), task -> new Thread(task).start());
        return new Client(Integer.parseInt(port.group(1)), List.of());
    }

    @AfterEach
    void kill() throws InterruptedException {
        if (process != null) {
            process.toHandle().destroyForcibly(); // Unlike the process's own method, this leaves its output readable.
            process.waitFor();
        }
    }

    @Test
    void noTokenReachesTheLogOrTheDiskAndAKillLosesNoMove() throws IOException, InterruptedException {
        var client = start();
        var table = Opened.at(client, "skull", PEOPLE);
        String token = table.token(0);
        String view = "GET " + table.path("/view");
        String end = " HTTP/1.1\r\nHost: localhost\r\n";
        for (String head : List.of(
                view + "?token=" + token + end,
                view + "?token=" + token + "&id={1}" + end,
                view + "?token=" + token + "%" + end,
                view + "?token=" + token + "%ff" + end,
                view + "?token=" + token + " x" + end,
                view + end + "Authorization : Bearer " + token + "\r\n",
                view + end + "Authorization: Bearer " + token + "\u0001\r\n",
                view + end + "Bearer " + token + "\r\n")) {
            assertThat(client.statusOfRaw(head + "\r\n")).as(head).isEqualTo(400);
        }
        assertThat(client.statusOfRaw("GET /nowhere?token=" + token + "%" + end + "\r\n"))
                .isEqualTo(404);
        assertThat(client.statusOfRaw(view.replace("GET", "PUT") + "?token=" + token + "%" + end + "\r\n"))
                .isEqualTo(405);
        String stream = "GET " + table.path("/updates?seat=0") + end + "Cookie: facedown-seat-0=" + token;
        assertThat(client.statusOfRaw(stream + "\"\r\n\r\n")).isEqualTo(403);
        assertThat(client.statusOfRaw(stream + "; a b=\"\r\n\r\n")).isEqualTo(200);
        assertThat(client.as(token).post(table.path("/commands?id=a"), SKULL).statusCode())
                .isEqualTo(200);
        kill();

        assertThat(log.join()).contains("DispatcherServlet").doesNotContain(token);
        assertThat(Folders.files(folder))
                .map(file -> file.getFileName().toString())
                .containsExactlyInAnyOrder("facedown-spring.db", "facedown-spring.db-wal", "facedown-spring.db-shm");
        Folders.assertOwnerOnly(folder);
        Folders.assertNoFileHas(folder, List.of(token));
        assertSurvives(table, 1);
    }

    @Test
    void aFullDiskGets503AndServiceResumesWithNoRestart() throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(PRLIMIT), "only Linux can limit a running process's files");
        var client = start();
        var table = Opened.at(client, "skull", PEOPLE);
        for (int seat = 0; seat < 2; seat++) {
            // First a write that breaks off halfway, and then one that cannot begin.
            limitFileSize(seat == 0 ? Files.size(folder.resolve("facedown-spring.db-wal")) + 1000 : 1);
            var player = client.as(table.token(seat));
            for (int attempt = 0; attempt < 3; attempt++) {
                assertProblem(player.post(table.path("/commands?id=a"), SKULL), 503, "the storage failed");
            }
            assertProblem(client.post("/tables?game=skull&seats=" + PEOPLE, "{}"), 503, "the storage failed");
            assertThat(table.version(client)).isEqualTo(seat);

            limitFileSize("unlimited");
            assertThat(player.postUntilStored(table.path("/commands?id=a"), SKULL)
                            .body())
                    .contains("accepted");
        }
        kill();

        assertThat(log.join()).contains("The storage is up again").doesNotContain(table.token(0), "\"disc\"");
        assertSurvives(table, 2);
    }

    private void limitFileSize(Object bytes) throws IOException, InterruptedException {
        var prlimit = new ProcessBuilder(PRLIMIT.toString(), "--pid=" + process.pid(), "--fsize=" + bytes + ":");
        assertThat(prlimit.start().waitFor()).isZero();
    }

    private void assertSurvives(Opened table, int moves) {
        try (var server = Server.example(folder.resolve("facedown-spring"), "1h", "1h")) {
            assertThat(table.version(server)).isEqualTo(moves);
            assertThat(server.as(table.token(0))
                            .post(table.path("/commands?id=a"), SKULL)
                            .body())
                    .contains("\"repeat\":true");
        }
    }
}
