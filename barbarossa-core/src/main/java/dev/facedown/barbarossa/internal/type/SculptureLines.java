package dev.facedown.barbarossa.internal.type;

import static dev.facedown.barbarossa.internal.narration.BoardWording.line;
import static dev.facedown.barbarossa.internal.narration.BoardWording.quoted;
import static dev.facedown.barbarossa.internal.narration.Keys.counted;
import static dev.facedown.barbarossa.internal.narration.Keys.word;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Clay;
import dev.facedown.barbarossa.Clue;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Letter;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.Sculpture;
import dev.facedown.barbarossa.internal.narration.BoardWording;
import dev.facedown.barbarossa.internal.narration.Listing;
import dev.facedown.table.Message;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** One sculpture's lines on the board. Each list is cut short, so that a long game's board stops growing. */
final class SculptureLines {
    private static final int MOST_LETTERS = 10;
    private static final int MOST_GUESSES = 5;
    private static final int MOST_ANSWERS = 8;

    private final BarbarossaView view;
    private final Sculpture sculpture;
    private final List<Message> lines = new ArrayList<>();

    private SculptureLines(BarbarossaView view, Sculpture sculpture) {
        this.view = view;
        this.sculpture = sculpture;
    }

    static List<Message> of(BarbarossaView view, Sculpture sculpture) {
        SculptureLines page = new SculptureLines(view, sculpture);
        page.addShapeAndTopic();
        page.addPegs();
        if (!view.isOver()) {
            page.addGuesses(Attempt.Status.RIGHT);
            page.addGuesses(Attempt.Status.WRONG);
            // The maker, and whoever has solved it, have nothing left to learn.
            if (!sculpture.maker().equals(view.viewer()) && !sculpture.pegs().contains(view.viewer())) {
                page.addLetters(From.START);
                page.addLetters(From.END);
                page.addAnswers();
            }
            page.addWhatWaits();
        }
        return page.lines;
    }

    private void addShapeAndTopic() {
        Message shape = sculpture
                .shape()
                .map(text -> Clay.toSvg(text).isPresent() ? line("shape.clay") : BoardWording.quotedShape(text))
                .orElse(line("shape.none"));
        lines.add(line("sculpture", counted(sculpture.number()), name(sculpture.maker()), shape));
        Optional<Riddle> own = view.riddle(sculpture.number());
        sculpture.topic().or(() -> own.map(Riddle::topic)).ifPresent(topic -> {
            String reading =
                    sculpture.reading().or(() -> own.map(Riddle::reading)).orElse(topic);
            lines.add(
                    reading.equals(topic)
                            ? line("topic", quoted(topic))
                            : line("topic.read", quoted(topic), quoted(reading)));
        });
    }

    private void addPegs() {
        List<Seat> pegs = sculpture.pegs();
        if (!pegs.isEmpty()) {
            lines.add(line("pegs", pegs.size(), pegs.stream().map(this::name).toList()));
        }
    }

    private void addGuesses(Attempt.Status verdict) {
        List<Attempt> known = sculpture.maker().equals(view.viewer()) ? view.guessesReceived() : view.guesses();
        List<String> guesses = known.stream()
                .filter(guess -> guess.sculpture() == sculpture.number() && guess.status() == verdict)
                .flatMap(guess -> guess.text().stream())
                .toList();
        if (!guesses.isEmpty()) {
            List<String> latest = latestFirst(guesses, Function.identity());
            lines.add(line("guesses." + word(verdict), Listing.of(latest, MOST_GUESSES, BoardWording::quoted)));
        }
    }

    private void addLetters(From from) {
        Map<Integer, Letter> byPosition = new TreeMap<>();
        for (Clue clue : view.letters()) {
            if (clue.sculpture() == sculpture.number() && clue.from() == from) {
                clue.letter().ifPresent(letter -> byPosition.put(clue.position(), letter));
            }
        }
        List<Message> letters = new ArrayList<>();
        for (Map.Entry<Integer, Letter> known : byPosition.entrySet()) {
            letters.add(line("letters.item", known.getKey(), BoardWording.letter(known.getValue())));
            // Past the end of the reading, every position has none.
            if (known.getValue().kind() == Letter.Kind.NONE) {
                break;
            }
        }
        if (!letters.isEmpty()) {
            Message listed = Listing.of(letters, MOST_LETTERS, Function.identity());
            lines.add(line("letters." + word(from), listed));
        }
    }

    /** A yes tells the most, so those are kept first. A question that was asked twice has its latest answer. */
    private void addAnswers() {
        List<Question> answered = sculpture.questions().stream()
                .filter(question -> reply(question) != Reply.DONT_KNOW)
                .toList();
        List<Question> ranked = latestFirst(answered, Question::text);
        ranked.sort(Comparator.comparing(
                question -> reply(question) != Reply.YES && reply(question) != Reply.PROBABLY_YES));
        for (Reply reply : Reply.values()) {
            List<Message> questions = ranked.stream()
                    .limit(MOST_ANSWERS)
                    .filter(question -> reply(question) == reply)
                    .map(question -> quoted(question.text()))
                    .toList();
            if (!questions.isEmpty()) {
                lines.add(line("answered", reply.label(), Listing.of(questions)));
            }
        }
        if (ranked.size() > MOST_ANSWERS) {
            lines.add(line("answered.more", ranked.size() - MOST_ANSWERS));
        }
    }

    /** A question that was disallowed or lapsed tells as little as "I don't know". */
    private static Reply reply(Question question) {
        return question.answer().orElse(Reply.DONT_KNOW);
    }

    /** Reverses a list, and keeps only the last item with each text. */
    private static <T> List<T> latestFirst(List<T> items, Function<T, String> text) {
        Set<String> seen = new HashSet<>();
        List<T> latest = new ArrayList<>();
        for (int i = items.size() - 1; i >= 0; i--) {
            if (seen.add(text.apply(items.get(i)))) {
                latest.add(items.get(i));
            }
        }
        return latest;
    }

    private void addWhatWaits() {
        for (Optional<Question> open : List.of(view.frozenQuestion(), view.waitingQuestion())) {
            open.filter(question -> question.sculpture() == sculpture.number())
                    .map(question -> line("waiting.question", name(question.asker()), quoted(question.text())))
                    .ifPresent(lines::add);
        }
        view.waitingGuess()
                .filter(guess -> guess.sculpture() == sculpture.number())
                .map(guess -> line(
                        "waiting.guess",
                        name(guess.guesser()),
                        guess.text().map(BoardWording::quoted).orElse(line("waiting.guess.secret"))))
                .ifPresent(lines::add);
    }

    private Object name(Seat seat) {
        return BoardWording.name(seat, view.viewer());
    }
}
