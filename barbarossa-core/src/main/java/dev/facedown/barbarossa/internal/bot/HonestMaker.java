package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.table.RandomSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sculpts, answers and judges for a bot's own sculptures. The rules trust a maker to be honest, and every bot is. */
record HonestMaker(RandomSource random, TopicCatalog catalog, Locale locale) {
    private static final Pattern ARTICLE = Pattern.compile("(?i)^(an?|the) ");

    BarbarossaCommand sculpt(BarbarossaView view) {
        List<CatalogTopic> unused = new ArrayList<>(catalog.topics());
        view.riddles()
                .forEach(riddle -> catalog.findByName(riddle.topic(), locale).ifPresent(unused::remove));
        List<CatalogTopic> pool = unused.isEmpty() ? catalog.topics() : unused;
        CatalogTopic topic = pool.get(random.nextInt(pool.size()));
        // A Chinese name with no reading can be sculpted only at a Chinese table.
        Locale language = Stream.concat(Stream.of(locale), topic.names().languages().stream())
                .filter(each -> view.rules().alphabet().isReading(topic.reading(each)))
                .findFirst()
                .orElse(locale);
        return topic.sculpt(language, topic.clue(locale));
    }

    /** A bot that took over a person's seat may hold a topic of which it knows nothing. */
    BarbarossaCommand answer(BarbarossaView view) {
        Question question = view.waitingQuestion().orElseThrow();
        return new BarbarossaCommand.Answer(view.riddle(question.sculpture())
                .flatMap(riddle -> catalog.findByName(riddle.topic(), locale))
                .map(topic -> topic.answer(question.text()))
                .orElse(Reply.DONT_KNOW));
    }

    BarbarossaCommand judge(BarbarossaView view) {
        Attempt guess = view.waitingGuess().orElseThrow();
        Riddle riddle = view.riddle(guess.sculpture()).orElseThrow();
        String text = guess.text().orElseThrow();
        return new BarbarossaCommand.Judge(
                riddle.matches(text) || riddle.matches(ARTICLE.matcher(text).replaceFirst("")));
    }
}
