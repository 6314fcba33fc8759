package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.bot.Topic;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.examples.terminal.match.ParsedInput;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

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
                : new ParsedInput.Invalid<>(say(
                        "Choose from 1 to " + OFFERS + ", or make your own.",
                        "1〜" + OFFERS + "から選ぶか、makeで自分のお題を作ってください。"));
    }

    ParsedInput<BarbarossaCommand> chooseOwn(String name, BarbarossaView view) {
        // Check the phase and the topic with a placeholder reading, before prompting for anything more.
        Sculpt trial = new Sculpt(name, "x", List.of(), "");
        if (view.check(trial).isPresent()) {
            return ParsedInput.move(trial);
        }
        for (Locale topicLanguage : List.of(locale(), Locale.ENGLISH, Locale.JAPANESE)) {
            for (Topic topic : topicList.topics()) {
                if (Letters.match(topic.name(topicLanguage), name)) {
                    return askShape(topic, topicLanguage);
                }
            }
        }
        return Letters.isReading(name)
                ? askShapeAndSynonyms(name, "")
                : new ParsedInput.FollowUp<>(List.of(), say("Its reading, in kana or letters", "読み（かな）"), reading -> {
                    Sculpt read = new Sculpt(name, reading.text(), List.of(), "");
                    return view.check(read).isPresent()
                            ? ParsedInput.move(read)
                            : askShapeAndSynonyms(name, reading.text());
                });
    }

    private ParsedInput<BarbarossaCommand> askShape(Topic topic, Locale topicLanguage) {
        String clue = topic.clue(locale());
        return new ParsedInput.FollowUp<>(
                List.of(shapeAdvice(), say("Enter alone gives: ", "Enterだけなら: ") + clue),
                say("Shape", "形"),
                shape -> ParsedInput.move(topic.sculpt(topicLanguage, shape.isEmpty() ? clue : shape.text())));
    }

    private ParsedInput<BarbarossaCommand> askShapeAndSynonyms(String name, String reading) {
        List<String> advice = seating.humans() == seating.players()
                ? List.of(shapeAdvice())
                : List.of(
                        say("Bots can guess only what is on their list (topics).", "ボットが当てられるのは一覧（topics）にあるお題だけです。"),
                        shapeAdvice());
        return new ParsedInput.FollowUp<>(
                advice,
                say("Shape", "形"),
                shape -> new ParsedInput.FollowUp<>(
                        List.of(),
                        say("Other right names, with commas (Enter for none)", "正解にする別名（「、」区切り、なければEnter）"),
                        names -> ParsedInput.move(new Sculpt(name, reading, synonyms(names), shape.text()))));
    }

    private static List<String> synonyms(InputLine names) {
        return Pattern.compile("[,，、]")
                .splitAsStream(names.text())
                .filter(name -> !name.isBlank())
                .toList();
    }

    private String shapeAdvice() {
        return say("Describe its shape in clay, for all to see, without giving it away.", "粘土の形を言葉で表してください。全員に見えます。");
    }

    private Locale locale() {
        return seating.language().locale();
    }

    private String say(String english, String japanese) {
        return seating.language().say(english, japanese);
    }
}
