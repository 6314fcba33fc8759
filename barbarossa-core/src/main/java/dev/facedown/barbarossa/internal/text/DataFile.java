package dev.facedown.barbarossa.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/** Reads a text file from the jar. */
public final class DataFile {
    private DataFile() {}

    /** Takes the whole path, since a shrinker may move classes to other packages. */
    public static byte[] bytes(String path) {
        try (InputStream in = DataFile.class.getResourceAsStream(path)) {
            if (in == null) {
                throw new IllegalStateException(path + " was not packaged with the app");
            }
            ByteArrayOutputStream all = new ByteArrayOutputStream(in.available());
            byte[] buffer = new byte[1 << 16];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                all.write(buffer, 0, count);
            }
            return all.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<String> lines(String path) {
        return Arrays.asList(new String(bytes(path), UTF_8).split("\n", -1));
    }

    /** Returns the next place of an ASCII character, which must be there. */
    public static int find(byte[] text, char wanted, int start) {
        int at = start;
        while (text[at] != wanted) {
            at++;
        }
        return at;
    }
}
