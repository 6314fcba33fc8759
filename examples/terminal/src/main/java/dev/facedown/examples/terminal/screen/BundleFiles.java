package dev.facedown.examples.terminal.screen;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.ResourceBundle.Control;
import java.util.jar.JarEntry;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds and reads {@code terminal.properties} and its translations, so that no list of languages needs keeping. */
final class BundleFiles {
    private static final String FOLDER = "dev/facedown/examples/terminal/";
    private static final Pattern TRANSLATION = Pattern.compile(FOLDER + "terminal_(\\w+)\\.properties");

    private BundleFiles() {}

    static ResourceBundle read(Locale locale) {
        // The usual control would try the JVM's default locale before English.
        return ResourceBundle.getBundle(
                FOLDER.replace('/', '.') + "terminal", locale, Control.getNoFallbackControl(Control.FORMAT_PROPERTIES));
    }

    /** Returns the language of each translation on the class path, in the order of their tags. */
    static List<Locale> translations() {
        List<String> resources = new ArrayList<>();
        try {
            for (URL folder :
                    Collections.list(BundleFiles.class.getClassLoader().getResources(FOLDER))) {
                resources.addAll(resourcesIn(folder));
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return resources.stream()
                .map(TRANSLATION::matcher)
                .filter(Matcher::matches)
                .map(file -> file.group(1).replace('_', '-'))
                .distinct()
                .sorted()
                .map(Locale::forLanguageTag)
                .toList();
    }

    private static List<String> resourcesIn(URL folder) throws IOException {
        if (folder.openConnection() instanceof JarURLConnection jar) {
            return jar.getJarFile().stream().map(JarEntry::getName).toList();
        }
        try (Stream<Path> files = Files.list(Path.of(URI.create(folder.toString())))) {
            return files.map(file -> FOLDER + file.getFileName()).toList();
        }
    }
}
