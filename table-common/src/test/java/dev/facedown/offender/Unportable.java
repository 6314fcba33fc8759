package dev.facedown.offender;

import dev.facedown.table.json.Codecs;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Code that runs on a JVM, but not wherever ours must. */
public final class Unportable {

    List<Object> callsWhatAndroidLacks(InputStream in, Stream<String> texts) throws IOException {
        return List.of(in.readAllBytes(), texts.flatMap(String::lines).toList());
    }

    List<Object> usesRegexes(String text, boolean any) {
        return List.of(
                Pattern.compile("(?U)a"),
                text.split(any ? "\\d" : "[0-9]", -1),
                text.replaceAll("\\p{Lu}", ""),
                Codecs.matching("\\p{L}", "a letter"),
                text.matches(text),
                Stream.of(text).map(Pattern::compile));
    }
}
