package dev.facedown.examples.lab.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An earlier release's jars. */
record Release(String version, List<Path> jars) {
    private static final Pattern TABLE_JAR = Pattern.compile("table-common-([\\d.]+)\\.jar");

    /** Insists on all three, since today's classes would silently stand in for one that was missing. */
    static Release in(Path folder) throws IOException {
        List<String> versions;
        try (Stream<Path> files = Files.list(folder)) {
            versions = files.map(file -> TABLE_JAR.matcher(file.getFileName().toString()))
                    .filter(Matcher::matches)
                    .map(name -> name.group(1))
                    .toList();
        }
        if (versions.size() != 1) {
            throw new IOException(folder + " must hold the jars of exactly one release");
        }
        String version = versions.get(0);
        List<Path> jars = Stream.of("table-common", "skull-core", "barbarossa-core")
                .map(module -> folder.resolve(module + "-" + version + ".jar").toAbsolutePath())
                .toList();
        for (Path jar : jars) {
            if (!Files.isRegularFile(jar)) {
                throw new IOException(folder + " lacks " + jar.getFileName());
            }
        }
        return new Release(version, jars);
    }
}
