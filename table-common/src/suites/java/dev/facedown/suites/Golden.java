package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Committed files that tests compare with. {@code -Dgolden=update} writes them instead. */
public final class Golden {
    static final boolean UPDATE = "update".equals(System.getProperty("golden"));

    private Golden() {}

    public static void assertCurrent(String path, String expected) {
        if (UPDATE) {
            write(Path.of(path), expected);
        }
        assertThat(read(Path.of(path)))
                .as("%s, which -Dgolden=update rewrites", path)
                .isEqualTo(expected);
    }

    public static String read(Path path) {
        try {
            return Files.readString(path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void write(Path path, String text) {
        try {
            Files.createDirectories(path.toAbsolutePath().getParent());
            Files.writeString(path, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
