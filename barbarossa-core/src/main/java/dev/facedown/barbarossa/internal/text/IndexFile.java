package dev.facedown.barbarossa.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * An index in the jar. Each line has a key, a tab and a value, in the order of the keys' bytes. The file is searched as
 * it stands, since a first question needs few of its many thousand lines. {@code DerivedFilesTest} writes it.
 */
public final class IndexFile implements Index {
    private final Lazy<byte[]> file;

    /** The lines found so far, since bots ask the list's own questions again and again. It has only the file's text. */
    private final Map<String, String> found = new ConcurrentHashMap<>();

    public IndexFile(String path) {
        file = new Lazy<>(() -> DataFile.bytes(path));
    }

    @Override
    public @Nullable String get(String key) {
        String value = found.get(key);
        return value != null ? value : search(key);
    }

    private @Nullable String search(String key) {
        byte[] lines = file.get();
        byte[] wanted = key.getBytes(UTF_8);
        // Both bounds stay at the start of a line.
        int low = 0;
        int high = lines.length;
        while (low < high) {
            int start = (low + high) >>> 1;
            while (start > low && lines[start - 1] != '\n') {
                start--;
            }
            int tab = DataFile.find(lines, '\t', start);
            int order = compare(wanted, lines, start, tab);
            if (order < 0) {
                high = start;
            } else {
                low = DataFile.find(lines, '\n', tab) + 1;
                if (order == 0) {
                    found.put(new String(wanted, UTF_8), new String(lines, tab + 1, low - tab - 2, UTF_8));
                    return found.get(key); // Null for a lone surrogate, which only has the bytes of a question mark.
                }
            }
        }
        return null;
    }

    private static int compare(byte[] key, byte[] lines, int start, int end) {
        for (int i = 0; i < key.length && start + i < end; i++) {
            if (key[i] != lines[start + i]) {
                return (key[i] & 0xFF) - (lines[start + i] & 0xFF);
            }
        }
        return key.length - (end - start);
    }
}
