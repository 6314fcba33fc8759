package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.Alphabet;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.bot.Topic;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.examples.terminal.match.ParsedInput;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The prompts that make a sculpture: choose a dealt topic or name your own, then describe its shape in words. */
record SculptDialog(TopicList topicList, List<Topic> dealt, Seating seating) {
    private static final int OFFERS = 3;
    private static final int MAX_SCULPTURES = 3;

    static SculptDialog deal(TopicList topicList, Seating seating, RandomSource random) {
        return new SculptDialog(
                topicList, topicList.deal(seating.players() * MAX_SCULPTURES * OFFERS, random), seating);
    }

    /** Returns the topics dealt for the viewer's next sculpture, which nobody else is offered. */
    List<Topic> offers(BarbarossaView view) {
        if (!(view.viewer() instanceof Seat seat) || view.sculpturesLeft() == 0) {
            return List.of();
        }
        int first = (seat.index() * MAX_SCULPTURES + view.riddles().size()) * OFFERS;
        return dealt.subList(first, first + OFFERS);
    }

    ParsedInput<BarbarossaCommand> chooseDealt(int number, BarbarossaView view) {
        List<Topic> offers = offers(view);
        return number >= 1 && number <= offers.size()
                ? askShape(offers.get(number - 1), locale())
                : new ParsedInput.Invalid<>(say("barbarossa.invalid.offer", OFFERS));
    }

    ParsedInput<BarbarossaCommand> chooseOwn(String name, BarbarossaView view) {
        // Check the phase and the topic with a placeholder reading, before prompting for anything more.
        Sculpt trial = new Sculpt(name, "x", List.of(), "");
        if (view.check(trial).isPresent()) {
            return ParsedInput.move(trial);
        }
        Alphabet alphabet = view.rules().alphabet();
        if (alphabet.isReading(name) && !Letters.isReading(name)) {
            // In Chinese 猫 is its own reading, and must not take the list's Japanese one.
            return askShapeAndSynonyms(name, "");
        }
        List<Locale> topicLanguages = Stream.concat(Stream.of(seating.language()), Language.ALL.stream())
                .map(Language::locale)
                .toList();
        for (Locale topicLanguage : topicLanguages) {
            for (Topic topic : topicList.topics()) {
                if (alphabet.match(topic.name(topicLanguage), name)) {
                    return askShape(topic, topicLanguage);
                }
            }
        }
        return alphabet.isReading(name)
                ? askShapeAndSynonyms(name, "")
                : new ParsedInput.FollowUp<>(List.of(), say("barbarossa.sculpt.reading"), reading -> {
                    Sculpt read = new Sculpt(name, reading.text(), List.of(), "");
                    return view.check(read).isPresent()
                            ? ParsedInput.move(read)
                            : askShapeAndSynonyms(name, reading.text());
                });
    }

    private ParsedInput<BarbarossaCommand> askShape(Topic topic, Locale topicLanguage) {
        String clue = topic.clue(locale());
        return new ParsedInput.FollowUp<>(
                List.of(shapeAdvice(), say("barbarossa.sculpt.usualShape", clue)),
                say("barbarossa.sculpt.shape"),
                shape -> ParsedInput.move(topic.sculpt(topicLanguage, shape.isEmpty() ? clue : shape.text())));
    }

    private ParsedInput<BarbarossaCommand> askShapeAndSynonyms(String name, String reading) {
        List<String> advice = !seating.hasBots()
                ? List.of(shapeAdvice())
                : List.of(
                        say("barbarossa.sculpt.unlisted", BarbarossaWord.TOPICS.shownIn(seating.language())),
                        shapeAdvice());
        return new ParsedInput.FollowUp<>(
                advice,
                say("barbarossa.sculpt.shape"),
                shape -> new ParsedInput.FollowUp<>(
                        List.of(),
                        say("barbarossa.sculpt.synonyms"),
                        names -> ParsedInput.move(new Sculpt(name, reading, synonyms(names), shape.text()))));
    }

    private static List<String> synonyms(InputLine names) {
        return Pattern.compile("[,，、]")
                .splitAsStream(names.text())
                .filter(name -> !name.isBlank())
                .toList();
    }

    private String shapeAdvice() {
        return say("barbarossa.sculpt.advice");
    }

    private Locale locale() {
        return seating.language().locale();
    }

    private String say(String key, Object... arguments) {
        return seating.language().say(key, arguments);
    }
}
