package dev.facedown.examples.web.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.facedown.examples.web.Settings;
import dev.facedown.examples.web.WebServer;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One server and one Chromium, which all the browser tests share. */
final class BrowserFixture implements AutoCloseable {
    /** Only a failing test waits this long, so it can allow for a crowded machine. */
    static final int TIMEOUT_MILLIS = 45_000;

    final WebServer server;
    final String db;
    final Browser browser;
    private final Playwright playwright;
    private final Path folder;

    BrowserFixture() {
        Path chromium = chromium();
        try {
            folder = Files.createTempDirectory("facedown-browser");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        db = "jdbc:sqlite:" + folder.resolve("tables.db");
        server = WebServer.start(Settings.parse(
                "--port=0", "--db=" + db, "--bot-pause=0", "--tables-per-minute=1000", "--messages-per-second=1000"));
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium)
                        .setArgs(List.of("--disable-gpu", "--disable-quic")));
        PlaywrightAssertions.setDefaultAssertionTimeout(TIMEOUT_MILLIS);
    }

    private static Path chromium() {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(entry -> Stream.of(Path.of(entry, "chromium"), Path.of(entry, "chromium-browser")))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the browser tests need chromium on the PATH"));
    }

    @Override
    public void close() throws IOException {
        playwright.close();
        server.close();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }
}
