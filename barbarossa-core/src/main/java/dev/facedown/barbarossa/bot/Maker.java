package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.table.RandomSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What every bot does for its own sculptures. The rules leave it to honour, so there is no strategy in it. */
record Maker(RandomSource random, TopicList list, Locale locale) {
    private static final Pattern ARTICLE = Pattern.compile("(?i)^(an?|the) ");

    BarbarossaCommand sculpt(BarbarossaView view) {
        List<Topic> unused = new ArrayList<>(list.topics());
        view.riddles().forEach(riddle -> list.named(riddle.topic()).ifPresent(unused::remove));
        List<Topic> pool = unused.isEmpty() ? list.topics() : unused;
        Topic topic = pool.get(random.nextInt(pool.size()));
        return topic.sculpt(locale, topic.clue(locale));
    }

    /** A bot that took over a person's seat may hold a topic of which it knows nothing. */
    BarbarossaCommand answer(BarbarossaView view) {
        Question question = view.waitingQuestion().orElseThrow();
        return new BarbarossaCommand.Answer(view.riddle(question.sculpture())
                .flatMap(riddle -> list.named(riddle.topic()))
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
