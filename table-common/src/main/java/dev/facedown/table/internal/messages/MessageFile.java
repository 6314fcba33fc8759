package dev.facedown.table.internal.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** Reads the patterns of one properties file in a jar. */
final class MessageFile {
    /** Outside every package, so that no module hides it from this one. */
    private static final String FOLDER = "/META-INF/facedown/messages/";

    private MessageFile() {}

    static Map<String, String> read(Class<?> inJar, String file) {
        String path = FOLDER + file + ".properties";
        Properties properties = new Properties();
        try (InputStream in = inJar.getResourceAsStream(path)) {
            if (in == null) {
                throw new IllegalArgumentException(
                        path + " is missing from the jar of " + inJar.getName() + ", or was not packaged with the app");
            }
            properties.load(new StringReader(escaped(new InputStreamReader(in, UTF_8))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> patterns = new TreeMap<>();
        properties.forEach((key, pattern) -> patterns.put(key.toString(), pattern.toString()));
        return patterns;
    }

    /** TeaVM's {@code Properties} keeps only eight bits of each character, but reads escapes rightly. */
    private static String escaped(Reader text) throws IOException {
        StringBuilder ascii = new StringBuilder();
        boolean inEscape = false;
        char[] chunk = new char[4096];
        for (int length = text.read(chunk); length >= 0; length = text.read(chunk)) {
            for (int i = 0; i < length; i++) {
                char c = chunk[i];
                if (c < 0x80) {
                    ascii.append(c);
                } else {
                    ascii.append(inEscape ? "u" : "\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
                }
                inEscape = c == '\\' && !inEscape;
            }
        }
        return ascii.toString();
    }
}
