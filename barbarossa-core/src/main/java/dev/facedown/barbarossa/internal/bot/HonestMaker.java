package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.internal.clay.Sculptures;
import dev.facedown.barbarossa.internal.meaning.FriendlyJudge;
import dev.facedown.barbarossa.internal.meaning.Meaning;
import dev.facedown.barbarossa.internal.meaning.TopicNames;
import dev.facedown.barbarossa.internal.text.LanguageTags;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.table.RandomSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Sculpts, answers and judges for a bot's own sculptures. The rules trust a maker to be honest, and every bot is. */
public record HonestMaker(RandomSource random, TopicCatalog catalog, Sculptures sculptures, Locale locale) {
    public HonestMaker {
        LanguageTags.requireCode(locale);
    }

    BarbarossaCommand sculpt(BarbarossaView view) {
        List<CatalogTopic> unused = new ArrayList<>(catalog.topics());
        view.riddles()
                .forEach(riddle -> catalog.findByName(riddle.topic(), locale).ifPresent(unused::remove));
        List<CatalogTopic> pool = unused.isEmpty()
                ? catalog.topics()
                : TopicCatalog.preferring(unused, topic -> sculptures.has(topic.name(Locale.ENGLISH)));
        CatalogTopic topic = pool.get(random.nextInt(pool.size()));
        // A Chinese name with no reading can be sculpted only at a Chinese table.
        Locale language = Stream.concat(Stream.of(locale), topic.names().languages().stream())
                .filter(each -> view.rules().alphabet().isReading(topic.reading(each)))
                .findFirst()
                .orElse(locale);
        String shape = sculptures.sculpt(topic.name(Locale.ENGLISH), random).orElse(topic.clue(locale));
        return topic.sculpt(language, shape);
    }

    BarbarossaCommand answer(BarbarossaView view) {
        Question question = view.waitingQuestion().orElseThrow();
        Optional<Meaning> meaning = catalog.reader().read(question.text());
        // Any topic's name is disallowed. If only the right one were, that would be the answer.
        if (meaning.isEmpty() && catalog.reader().namesATopic(question.text())) {
            return new BarbarossaCommand.Disallow();
        }
        // A bot that took over a person's seat may hold a topic of which it knows nothing.
        return new BarbarossaCommand.Answer(view.riddle(question.sculpture())
                .flatMap(riddle -> catalog.findByName(riddle.topic(), locale))
                .flatMap(topic -> meaning.map(asked -> asked.fit(topic).reply()))
                .orElse(Reply.DONT_KNOW));
    }

    BarbarossaCommand judge(BarbarossaView view) {
        Attempt guess = view.waitingGuess().orElseThrow();
        Riddle riddle = view.riddle(guess.sculpture()).orElseThrow();
        // Players know more things than a host's short list does. The standard one is read only if it is needed.
        List<TopicNames> knownThings =
                List.of(catalog.names(), key -> TopicCatalog.standard().names().withKey(key));
        return new BarbarossaCommand.Judge(new FriendlyJudge(riddle, locale, knownThings)
                .isRight(guess.text().orElseThrow()));
    }
}
