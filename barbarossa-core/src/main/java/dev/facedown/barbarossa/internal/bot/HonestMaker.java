package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.Alphabet;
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
import java.util.function.Supplier;

/** Sculpts, answers and judges for a bot's own sculptures. The rules trust a maker to be honest, and every bot is. */
public record HonestMaker(RandomSource random, TopicCatalog catalog, Sculptures sculptures, Locale locale) {
    public HonestMaker {
        LanguageTags.requireCode(locale);
    }

    BarbarossaCommand sculpt(BarbarossaView view) {
        List<CatalogTopic> unused = new ArrayList<>(catalog.topics());
        for (Riddle riddle : view.riddles()) {
            catalog.findByName(riddle.topic(), locale).ifPresent(unused::remove);
        }
        List<CatalogTopic> pool = unused.isEmpty() ? catalog.topics() : unused;
        if (!unused.isEmpty() && !sculptures.names().isEmpty()) {
            pool = TopicCatalog.preferring(unused, topic -> sculptures.has(topic.name(Locale.ENGLISH)));
        }
        CatalogTopic topic = pool.get(random.nextInt(pool.size()));
        String shape = sculptures.sculpt(topic.name(Locale.ENGLISH), random).orElse(topic.clue(locale));
        return topic.sculpt(language(topic, view.rules().alphabet()), shape);
    }

    /** A Chinese name with no reading can be sculpted only at a Chinese table. */
    private Locale language(CatalogTopic topic, Alphabet alphabet) {
        return alphabet.isReading(topic.reading(locale))
                ? locale
                : topic.names().languages().stream()
                        .filter(each -> alphabet.isReading(topic.reading(each)))
                        .findFirst()
                        .orElse(locale);
    }

    BarbarossaCommand answer(BarbarossaView view) {
        Question question = view.waitingQuestion().orElseThrow();
        Optional<Meaning> meaning = catalog.reader().read(question.text());
        // Any topic's name is disallowed. If only the right one were, that would be the answer.
        if (meaning.isEmpty() && catalog.reader().namesATopic(question.text())) {
            return new BarbarossaCommand.Disallow();
        }
        // A bot that took over a person's seat may hold a topic of which it knows nothing.
        Optional<CatalogTopic> topic =
                view.riddle(question.sculpture()).flatMap(riddle -> catalog.findByName(riddle.topic(), locale));
        return new BarbarossaCommand.Answer(
                meaning.isPresent() && topic.isPresent()
                        ? meaning.get().fit(topic.get()).reply()
                        : Reply.DONT_KNOW);
    }

    BarbarossaCommand judge(BarbarossaView view) {
        Attempt guess = view.waitingGuess().orElseThrow();
        Riddle riddle = view.riddle(guess.sculpture()).orElseThrow();
        String text = guess.text().orElseThrow();
        // Players know more things than a host's short list does. The standard one is read only if it is needed.
        List<Supplier<TopicNames>> knownThings =
                List.of(catalog::spellings, () -> TopicCatalog.standard().spellings());
        return new BarbarossaCommand.Judge(
                riddle.mustAccept(text) || new FriendlyJudge(riddle, locale, knownThings).isRight(text));
    }
}
