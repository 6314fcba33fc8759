package dev.facedown.examples.terminal;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.bot.Topic;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Sculpting at a keyboard: take one of a few dealt topics or name your own, and then give it a shape in words. */
record Workshop(TopicList list, List<Topic> dealt, Seating seating) {
    private static final int OFFERS = 3;
    private static final int MOST_SCULPTURES = 3;

    static Workshop dealt(TopicList list, Seating seating, RandomSource random) {
        return new Workshop(list, list.deal(seating.players() * MOST_SCULPTURES * OFFERS, random), seating);
    }

    /** Returns the topics dealt for the viewer's next sculpture, which nobody else is offered. */
    List<Topic> offers(BarbarossaView view) {
        if (!(view.viewer() instanceof Seat seat) || view.sculpturesLeft() == 0) {
            return List.of();
        }
        int first = (seat.index() * MOST_SCULPTURES + view.riddles().size()) * OFFERS;
        return dealt.subList(first, first + OFFERS);
    }

    Meaning<BarbarossaCommand> take(int number, BarbarossaView view) {
        List<Topic> offers = offers(view);
        return number >= 1 && number <= offers.size()
                ? shape(offers.get(number - 1), locale())
                : new Meaning.Mistake<>(say(
                        "Choose from 1 to " + OFFERS + ", or make your own.",
                        "1〜" + OFFERS + "から選ぶか、makeで自分のお題を作ってください。"));
    }

    Meaning<BarbarossaCommand> make(String name, BarbarossaView view) {
        // The reading comes later: first hear what the table has against the moment, or the topic.
        Sculpt trial = new Sculpt(name, "x", List.of(), "");
        if (view.check(trial).isPresent()) {
            return Meaning.move(trial);
        }
        for (Locale spoken : List.of(locale(), Locale.ENGLISH, Locale.JAPANESE)) {
            for (Topic topic : list.topics()) {
                if (Letters.match(topic.name(spoken), name)) {
                    return shape(topic, spoken);
                }
            }
        }
        return Letters.isReading(name)
                ? describe(name, "")
                : new Meaning.Question<>(List.of(), say("Its reading, in kana or letters", "読み（かな）"), reading -> {
                    Sculpt read = new Sculpt(name, reading.text(), List.of(), "");
                    return view.check(read).isPresent() ? Meaning.move(read) : describe(name, reading.text());
                });
    }

    private Meaning<BarbarossaCommand> shape(Topic topic, Locale spoken) {
        String clue = topic.clue(locale());
        return new Meaning.Question<>(
                List.of(aboutShapes(), say("Enter alone gives: ", "Enterだけなら: ") + clue),
                say("Shape", "形"),
                shape -> Meaning.move(topic.sculpt(spoken, shape.isEmpty() ? clue : shape.text())));
    }

    private Meaning<BarbarossaCommand> describe(String name, String reading) {
        List<String> advice = seating.humans() == seating.players()
                ? List.of(aboutShapes())
                : List.of(
                        say("Bots can guess only what is on their list (topics).", "ボットが当てられるのは一覧（topics）にあるお題だけです。"),
                        aboutShapes());
        return new Meaning.Question<>(
                advice,
                say("Shape", "形"),
                shape -> new Meaning.Question<>(
                        List.of(),
                        say("Other right names, with commas (Enter for none)", "正解にする別名（「、」区切り、なければEnter）"),
                        names -> Meaning.move(new Sculpt(name, reading, synonyms(names), shape.text()))));
    }

    private static List<String> synonyms(Typed names) {
        return Pattern.compile("[,，、]")
                .splitAsStream(names.text())
                .filter(name -> !name.isBlank())
                .toList();
    }

    private String aboutShapes() {
        return say("Describe its shape in clay, for all to see, without giving it away.", "粘土の形を言葉で表してください。全員に見えます。");
    }

    private Locale locale() {
        return seating.language().locale();
    }

    private String say(String english, String japanese) {
        return seating.language().say(english, japanese);
    }
}
