package dev.facedown.examples.teavm;

import io.github.classgraph.ClassGraph;
import io.github.classgraph.ScanResult;
import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/**
 * Tells TeaVM's compiler which of Facedown's files to put into the script: the sentences, and the data of those bots
 * that the program uses. Copy it, and name it in {@code META-INF/services} as this example does.
 */
public final class FacedownResources implements ResourcesPolicy {
    private static final String MESSAGES = "META-INF/facedown/messages";

    @Override
    public String[] supplyResources(Collection<? extends String> usedClasses) {
        ClassGraph jars = new ClassGraph().overrideClassLoaders(getClass().getClassLoader());
        try (ScanResult found = jars.acceptPaths(MESSAGES, "dev/facedown").scan()) {
            return found.getAllResources().nonClassFilesOnly().getPaths().stream()
                    .filter(path -> path.startsWith(MESSAGES) || isBeside(usedClasses, path))
                    .toArray(String[]::new);
        }
    }

    private static boolean isBeside(Collection<? extends String> classes, String path) {
        String itsPackage = path.substring(0, path.lastIndexOf('/') + 1).replace('/', '.');
        return classes.stream().anyMatch(name -> name.startsWith(itsPackage));
    }
}
