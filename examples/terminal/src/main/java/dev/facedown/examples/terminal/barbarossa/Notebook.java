package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Clue;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.Sculpture;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** All that a viewer knows of each sculpture: everyone's answers, and their own letters and guesses. */
record Notebook(BarbarossaView view, Seating seating) {
    static String name(Reply reply, Language language) {
        return switch (reply) {
            case YES -> language.say("yes", "はい");
            case PROBABLY_YES -> language.say("probably yes", "たぶんはい");
            case MAYBE -> language.say("maybe", "そうかもしれない");
            case NEITHER -> language.say("neither", "どちらともいえない");
            case DONT_KNOW -> language.say("don't know", "わからない");
            case PROBABLY_NO -> language.say("probably no", "たぶんいいえ");
            case NO -> language.say("no", "いいえ");
        };
    }

    List<String> pages(List<Integer> numbers) {
        return numbers.stream()
                .flatMap(number -> page(view.sculpture(number)).stream())
                .toList();
    }

    /** Returns a sculpture's shape, preceded by its topic if the viewer made it or has solved it. */
    String description(Sculpture sculpture) {
        return view.riddle(sculpture.number())
                        .map(Riddle::topic)
                        .or(() -> guesses(sculpture, Attempt.Status.RIGHT).stream()
                                .findFirst())
                        .map(topic -> AnsiStyle.CYAN.apply("(" + topic + ") "))
                        .orElse("")
                + sculpture.shape().orElse(say("no shape", "形なし"));
    }

    /** Numbers the topic list's questions, and adds the answer to each that has been asked about this sculpture. */
    List<String> questions(List<String> questions, Optional<Sculpture> about) {
        List<Question> asked = about.map(Sculpture::questions).orElse(List.of());
        List<String> items = new ArrayList<>();
        for (String text : questions) {
            String item = String.format(Locale.ROOT, "%2d %s", items.size() + 1, text);
            items.add(asked.stream()
                    .filter(question -> Letters.match(question.text(), text))
                    .flatMap(question -> question.answer().stream())
                    .findFirst()
                    .map(reply -> AnsiStyle.FAINT.apply(item + " (" + name(reply, seating.language()) + ")"))
                    .orElse(item));
        }
        return Grid.columns(items);
    }

    private List<String> page(Sculpture sculpture) {
        String number = String.format(Locale.ROOT, "%2d", sculpture.number() + 1);
        String pegs = sculpture.pegs().isEmpty()
                ? ""
                : " " + "*".repeat(sculpture.pegs().size());
        List<String> lines = new ArrayList<>();
        lines.add(" " + AnsiStyle.BOLD.apply(number + "  " + seating.name(sculpture.maker()) + pegs) + ": "
                + description(sculpture));
        for (Reply reply : Reply.values()) {
            List<String> questions = sculpture.questions().stream()
                    .filter(question -> question.answer().equals(Optional.of(reply)))
                    .map(Question::text)
                    .distinct()
                    .toList();
            lines.addAll(entry(name(reply, seating.language()), questions, " "));
        }
        List<String> letters = view.letters().stream()
                .filter(clue -> clue.sculpture() == sculpture.number())
                .sorted(Comparator.comparing(Clue::from).thenComparing(Clue::position))
                .map(this::letter)
                .distinct()
                .toList();
        lines.addAll(entry(say("letters", "文字"), letters, say(", ", "、")));
        lines.addAll(entry(say("not", "不正解"), guesses(sculpture, Attempt.Status.WRONG), say(", ", "、")));
        return lines;
    }

    private static List<String> entry(String label, List<String> items, String separator) {
        return Grid.wrapped("       " + AnsiStyle.FAINT.apply(label + ": "), items, separator);
    }

    private String letter(Clue clue) {
        String position = clue.from() == From.START
                ? say("#" + clue.position(), clue.position() + "文字目")
                : say("#" + clue.position() + " from the end", "後ろから" + clue.position() + "文字目");
        return position
                + clue.letter()
                        .flatMap(letter -> letter.text())
                        .map(text -> say(" is " + AnsiStyle.BOLD.apply(text), "「" + AnsiStyle.BOLD.apply(text) + "」"))
                        .orElse(say(" does not exist", "は無し"));
    }

    private List<String> guesses(Sculpture sculpture, Attempt.Status status) {
        return view.guesses().stream()
                .filter(guess -> guess.sculpture() == sculpture.number() && guess.status() == status)
                .flatMap(guess -> guess.text().stream())
                .toList();
    }

    private String say(String english, String japanese) {
        return seating.language().say(english, japanese);
    }
}
