package dev.facedown.barbarossa;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.facedown.barbarossa.bot.TopicFuzzTest;
import dev.facedown.suites.Fuzzing;
import java.util.function.Consumer;

/** What the {@code fuzz} profile runs. With {@code -Dfuzz=topics}, it is the reader of topic lists. */
public final class FuzzTarget {
    private static final Consumer<byte[]> TARGET =
            "topics".equals(System.getProperty("fuzz")) ? topicLists() : new Fuzzing<>(new BarbarossaSubject())::test;

    private FuzzTarget() {}

    private static Consumer<byte[]> topicLists() {
        TopicFuzzTest.writeCorpus();
        return input -> TopicFuzzTest.playsOrIsRefused(new String(input, UTF_8));
    }

    public static void fuzzerTestOneInput(byte[] input) {
        TARGET.accept(input);
    }
}
