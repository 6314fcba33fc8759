package dev.facedown.examples.web.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.facedown.examples.web.Main;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A server in a JVM of its own, on a free port of the loopback address. */
public final class ServerProcess implements AutoCloseable {
    private final Process process;
    private final URI address;
    private final Thread cleanUp;

    /** Starts a server with these JVM options and flags, and waits until it listens. */
    public ServerProcess(List<String> jvmOptions, String... flags) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        command.addAll(List.of("-cp", classPath(), Main.class.getName(), "--host", "127.0.0.1", "--port", "0"));
        command.addAll(List.of(flags));
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        cleanUp = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(cleanUp);
        String greeting = process.inputReader(UTF_8).readLine();
        if (greeting == null) {
            throw new IOException("the server did not start");
        }
        address = URI.create(greeting.substring(greeting.indexOf("http://")));
    }

    /** Under Maven's exec:java, the class path is a class loader's and not the JVM's. */
    private static String classPath() {
        if (ServerProcess.class.getClassLoader() instanceof URLClassLoader loader) {
            return Arrays.stream(loader.getURLs())
                    .map(url -> Path.of(URI.create(url.toString())).toString())
                    .collect(joining(File.pathSeparator));
        }
        return System.getProperty("java.class.path");
    }

    /** Returns where the server listens. */
    public URI address() {
        return address;
    }

    /** Returns the processor time that the server has used. */
    public Duration processorTime() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** Kills the server outright, with no chance to finish anything. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        Runtime.getRuntime().removeShutdownHook(cleanUp);
    }
}
