package dev.facedown.examples.web;

import dev.facedown.examples.web.store.Database;
import java.time.Clock;
import java.time.Duration;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A server's flags. */
@Command(
        name = "web",
        description = "Serves Skull and Barbarossa to browsers.",
        showDefaultValues = true,
        sortOptions = false,
        sortSynopsis = false)
public final class Settings {
    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on; 0.0.0.0 lets other devices in.")
    String host = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "The port to listen on; 0 takes a free one.")
    int port = 8080;

    @Option(
            names = "--db",
            paramLabel = "JDBC-URL",
            description = "A SQLite file, or a PostgreSQL database that any number of servers can share.")
    String db = "jdbc:sqlite:facedown.db";

    @Option(names = "--bot-pause", paramLabel = "MILLIS", description = "How long bots wait after each move.")
    int botPauseMillis = 1000;

    @Option(names = "--tables-per-minute", paramLabel = "N", description = "New tables allowed to one client address.")
    int tablesPerMinute = 20;

    @Option(names = "--messages-per-second", paramLabel = "N", description = "Messages allowed on one socket.")
    int messagesPerSecond = 30;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Prints this help.")
    boolean help;

    /** Not a flag. Tests replace it, so that they need not wait for timers. */
    Clock clock = Clock.systemUTC();

    /** Not a flag. Tests shorten it, so that they need not wait for a silent client to be missed. */
    Duration pingInterval = Duration.ofSeconds(15);

    private Settings() {}

    /**
     * Reads a command line.
     *
     * @throws CommandLine.ParameterException if a flag is unknown or out of range
     */
    public static Settings parse(String... args) {
        Settings settings = new Settings();
        CommandLine line = new CommandLine(settings);
        line.parseArgs(args);
        require(line, settings.port >= 0 && settings.port <= 65_535, "--port must be from 0 to 65535");
        require(line, Database.supports(settings.db), "--db must start with jdbc:sqlite: or jdbc:postgresql:");
        require(line, settings.botPauseMillis >= 0, "--bot-pause must not be negative");
        require(line, settings.tablesPerMinute > 0, "--tables-per-minute must be at least 1");
        require(line, settings.messagesPerSecond > 0, "--messages-per-second must be at least 1");
        return settings;
    }

    private static void require(CommandLine line, boolean holds, String message) {
        if (!holds) {
            throw new CommandLine.ParameterException(line, message);
        }
    }
}
