package dev.facedown.examples.lab.speed;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.skull.Skull;
import dev.facedown.table.Table;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A class path with the lab, its libraries and one release of the engine. */
record Release(List<Path> entries) {
    private static final List<String> MODULES = List.of("table-common", "skull-core", "barbarossa-core");

    /** A class or a method of the engine's API, as the JVM names one that it cannot link. */
    private static final Pattern ENGINE =
            Pattern.compile("(?:'\\S+ )?dev[./]facedown[./](?!examples|\\S*internal)[^']+'?");

    /** Under exec:java the JVM's class path is Maven's, and not ours. */
    static Release current() {
        Stream<Path> entries = Release.class.getClassLoader() instanceof URLClassLoader loader
                ? Stream.of(loader.getURLs()).map(Release::pathOf)
                : Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .map(Path::of);
        return new Release(entries.toList());
    }

    /** Puts another release's jars in place of ours. Ours must go, or they would fill in for what it lacks. */
    static Release of(List<Path> jarsOrFolders) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path place : jarsOrFolders) {
            try (Stream<Path> found = Files.walk(place.toRealPath())) {
                found.forEach(files::add);
            }
        }
        List<Path> entries = new ArrayList<>(
                MODULES.stream().map(module -> jarOf(module, files)).toList());
        List<Path> ours = new ArrayList<>();
        for (Class<?> type : List.of(Table.class, Skull.class, Barbarossa.class)) {
            ours.add(pathOf(type.getProtectionDomain().getCodeSource().getLocation())
                    .toRealPath());
        }
        for (Path entry : current().entries) {
            if (Files.exists(entry) && !ours.contains(entry.toRealPath())) {
                entries.add(entry);
            }
        }
        return new Release(entries);
    }

    private static Path jarOf(String module, List<Path> files) {
        List<Path> jars = files.stream()
                .filter(file -> String.valueOf(file.getFileName()).matches(module + "-[0-9.]+(-SNAPSHOT)?\\.jar"))
                .toList();
        if (jars.size() != 1) {
            throw new IllegalArgumentException("--against needs one jar of " + module + ", but has " + jars);
        }
        return jars.get(0);
    }

    private static Path pathOf(URL url) {
        return Path.of(URI.create(url.toString()));
    }

    String classPath() {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Returns the public class or method that a release lacks, if that is why a row failed. */
    static Optional<String> lackBehind(Throwable failure) {
        if ((failure instanceof NoSuchMethodError || failure instanceof NoClassDefFoundError)
                && ENGINE.matcher(String.valueOf(failure.getMessage())).matches()) {
            return Optional.ofNullable(failure.getMessage());
        }
        return Stream.concat(Stream.ofNullable(failure.getCause()), Stream.of(failure.getSuppressed()))
                .flatMap(inner -> lackBehind(inner).stream())
                .findFirst();
    }
}
