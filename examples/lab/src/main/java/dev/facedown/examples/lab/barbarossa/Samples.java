package dev.facedown.examples.lab.barbarossa;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What players might type, written apart from the topic list. */
final class Samples {
    private Samples() {}

    /** A question about a topic, and the first letters of the answers that would be fair: y, n and m. */
    record Question(String topic, String text, String fairAnswers) {
        boolean accepts(Reply reply) {
            return fairAnswers.contains(reply.name().substring(0, 1).toLowerCase(Locale.ROOT));
        }

        boolean isYes() {
            return accepts(Reply.YES) && !accepts(Reply.NO);
        }
    }

    static List<Question> questions(String file, Locale language) {
        return rows(file, language)
                .map(cells -> new Question(cells.get(1), cells.get(2), cells.get(3)))
                .toList();
    }

    static List<Sculpt> freeTopics(Locale language) {
        return rows("free-topics.tsv", language)
                .map(cells -> new Sculpt(cells.get(1), cells.get(cells.size() - 1), List.of(), ""))
                .toList();
    }

    private static Stream<List<String>> rows(String file, Locale language) {
        try (InputStream in = requireNonNull(Samples.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(language.getLanguage() + "\t"))
                    .map(line -> List.of(line.split("\t", -1)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
