package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Clue;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.Sculpture;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** All that a viewer knows of each sculpture: everyone's answers, and their own letters and guesses. */
record Notebook(BarbarossaView view, Seating seating) {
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
                + sculpture.shape().orElse(say("barbarossa.notes.noShape"));
    }

    /** Returns a numbered question, with its answer if it has been asked about this sculpture. */
    String question(int number, String text, Optional<Sculpture> about) {
        String item = String.format(Locale.ROOT, "%3d %s", number, text);
        return about.map(Sculpture::questions).orElse(List.of()).stream()
                .filter(question -> view.rules().alphabet().match(question.text(), text))
                .flatMap(question -> question.answer().stream())
                .findFirst()
                .map(reply -> AnsiStyle.FAINT.apply(item + " (" + Replies.name(reply, seating.language()) + ")"))
                .orElse(item);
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
            lines.addAll(entry(Replies.name(reply, seating.language()), questions, " "));
        }
        List<String> letters = view.letters().stream()
                .filter(clue -> clue.sculpture() == sculpture.number())
                .sorted(Comparator.comparing(Clue::from).thenComparing(Clue::position))
                .map(this::letter)
                .distinct()
                .toList();
        lines.addAll(entry(
                say("barbarossa.notes.letters"), letters, seating.language().separator()));
        lines.addAll(entry(
                say("barbarossa.notes.wrongGuesses"),
                guesses(sculpture, Attempt.Status.WRONG),
                seating.language().separator()));
        return lines;
    }

    private static List<String> entry(String label, List<String> items, String separator) {
        return Grid.wrapped("       " + AnsiStyle.FAINT.apply(label + ": "), items, separator);
    }

    private String letter(Clue clue) {
        boolean fromStart = clue.from() == From.START;
        return clue.letter()
                .flatMap(letter -> letter.text())
                .map(text -> say(
                        fromStart ? "barbarossa.notes.start" : "barbarossa.notes.end",
                        clue.position(),
                        AnsiStyle.BOLD.apply(text)))
                .orElse(say(fromStart ? "barbarossa.notes.start.none" : "barbarossa.notes.end.none", clue.position()));
    }

    private List<String> guesses(Sculpture sculpture, Attempt.Status status) {
        return view.guesses().stream()
                .filter(guess -> guess.sculpture() == sculpture.number() && guess.status() == status)
                .flatMap(guess -> guess.text().stream())
                .toList();
    }

    private String say(String key, Object... arguments) {
        return seating.language().say(key, arguments);
    }
}
