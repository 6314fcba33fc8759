package dev.facedown.examples.lab.speed;

import static dev.facedown.examples.lab.speed.Feature.Reach.HISTORY;
import static dev.facedown.examples.lab.speed.Feature.Reach.VIEW;
import static dev.facedown.examples.lab.speed.Feature.fixed;
import static dev.facedown.examples.lab.speed.Feature.headline;
import static dev.facedown.examples.lab.speed.Feature.reused;
import static dev.facedown.examples.lab.speed.Feature.warmUp;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Clay;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.bot.Topic;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.table.RandomSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The features that only Barbarossa has. */
final class BarbarossaFeatures {
    private static final String QUESTIONS = "/dev/facedown/examples/lab/barbarossa/questions.tsv";

    private BarbarossaFeatures() {}

    static List<Feature<BarbarossaCommand, BarbarossaEvent, BarbarossaView>> all() {
        return List.of(
                headline(
                        4,
                        fixed(
                                "A random move in the pure layer",
                                () -> Collections.nCopies(1000, new BarbarossaMoves()),
                                BarbarossaMoves::step)),
                CommonFeatures.botMove("random", VIEW),
                CommonFeatures.botMove("casual", VIEW),
                headline(
                        3,
                        fixed(
                                "A typed question",
                                () -> questions("en", "would you keep it as a pet"),
                                BarbarossaFeatures::answer)),
                warmUp(
                        2,
                        fixed(
                                "A typed question in Japanese",
                                () -> questions("ja", "家で飼えるものかな"),
                                BarbarossaFeatures::answer)),
                warmUp(
                        2,
                        fixed(
                                "A typed question that names a thing",
                                BarbarossaFeatures::comparisons,
                                BarbarossaFeatures::answer)),
                fixed(
                        "`deal` from the standard list",
                        () -> Collections.nCopies(100, RandomSource.seeded(1)),
                        random -> TopicList.standard().deal(3, random)),
                warmUp(
                        2,
                        fixed(
                                "`TopicList.parse`, 1,000 topics",
                                () -> List.of(topicList(1000)),
                                text -> TopicList.parse(text))),
                warmUp(
                        2,
                        fixed(
                                "`TopicList.parse`, 10,000 topics",
                                () -> List.of(topicList(10_000)),
                                text -> TopicList.parse(text))),
                fixed("`Letters.match`", BarbarossaFeatures::names, name -> Letters.match(name, "Ice cream")),
                fixed(
                        "`Clay.toSvg`, 12 lumps",
                        BarbarossaFeatures::shapes,
                        shape -> Clay.toSvg(shape).orElseThrow()),
                warmUp(
                        2,
                        reused(
                                "`erase`",
                                HISTORY,
                                RecordedGame::save,
                                (game, save) -> Barbarossa.erase(save, game.viewer))));
    }

    /** The list is fetched here, so that the first question has to read it. */
    private static Reply answer(String question) {
        List<Topic> topics = TopicList.standard().topics();
        return topics.get(Math.floorMod(question.hashCode(), topics.size())).answer(question);
    }

    /** @param first not in the list's own words, so that the cold call needs all that reads a question */
    private static List<String> questions(String language, String first) {
        try (InputStream in = requireNonNull(BarbarossaFeatures.class.getResourceAsStream(QUESTIONS))) {
            Stream<String> samples = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(language + "\t"))
                    .map(line -> line.split("\t", -1)[2]);
            return Stream.concat(Stream.of(first), samples).distinct().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Thousands of different questions, which is more than a cache would keep. */
    private static List<String> comparisons() {
        return names().stream()
                .flatMap(name -> Stream.of("Is it bigger than a ", "is it lighter than a ", "Is it a kind of ")
                        .map(start -> start + name + "?"))
                .toList();
    }

    private static List<String> names() {
        return TopicList.standard().topics().stream()
                .map(topic -> topic.name(Locale.ENGLISH))
                .toList();
    }

    /** Made-up topics, each with five of forty traits. */
    private static String topicList(int topics) {
        SplittableRandom random = new SplittableRandom(1);
        List<String> traits = Stream.generate(() -> word(random)).limit(40).toList();
        StringBuilder text = new StringBuilder();
        traits.forEach(trait -> text.append("trait: " + trait + " | Is it " + trait + "? |\n"));
        for (int topic = 0; topic < topics; topic++) {
            String own = random.ints(0, traits.size())
                    .distinct()
                    .limit(5)
                    .mapToObj(traits::get)
                    .collect(Collectors.joining(" "));
            text.append(word(random) + " | | | | " + own + "\n");
        }
        return text.toString();
    }

    private static String word(SplittableRandom random) {
        return random.ints(8, 'a', 'z' + 1).mapToObj(Character::toString).collect(Collectors.joining());
    }

    private static List<String> shapes() {
        SplittableRandom random = new SplittableRandom(1);
        Supplier<String> lump = () -> "obc".charAt(random.nextInt(3))
                + random.ints(5, 10, 100).mapToObj(Integer::toString).collect(Collectors.joining(","));
        return Stream.generate(() -> "clay1 " + Stream.generate(lump).limit(12).collect(Collectors.joining(" ")))
                .limit(100)
                .toList();
    }
}
