package dev.facedown.barbarossa.internal.type;

import static dev.facedown.barbarossa.internal.narration.Keys.counted;
import static dev.facedown.barbarossa.internal.narration.Keys.word;
import static dev.facedown.barbarossa.internal.narration.Phrases.quoted;
import static dev.facedown.table.game.BundleWording.listed;
import static dev.facedown.table.game.BundleWording.named;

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
import dev.facedown.barbarossa.internal.narration.Phrases;
import dev.facedown.table.Message;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** One sculpture's lines on the board. Each list is cut short, so that a long game's board stops growing. */
final class SculptureLines {
    private static final int LONGEST_SHAPE = 200;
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
        page.addShape();
        page.addTopic();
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

    private void addShape() {
        Message shape = Message.of("barbarossa.boardLine.shape.none");
        if (sculpture.shape().isPresent()) {
            String text = sculpture.shape().get();
            shape = Clay.toSvg(text).isPresent()
                    ? Message.of("barbarossa.boardLine.shape.clay")
                    : quoted(text, LONGEST_SHAPE);
        }
        lines.add(Message.of(
                "barbarossa.boardLine.sculpture", counted(sculpture.number()), name(sculpture.maker()), shape));
    }

    private void addTopic() {
        Riddle own = view.riddle(sculpture.number()).orElse(null);
        String topic = own == null ? sculpture.topic().orElse("") : own.topic();
        String reading = own == null ? sculpture.reading().orElse(topic) : own.reading();
        if (!topic.isEmpty()) {
            lines.add(
                    reading.equals(topic)
                            ? Message.of("barbarossa.boardLine.topic", quoted(topic))
                            : Message.of("barbarossa.boardLine.topic.read", quoted(topic), quoted(reading)));
        }
    }

    private void addPegs() {
        List<Object> solvers = new ArrayList<>();
        for (Seat seat : sculpture.pegs()) {
            solvers.add(name(seat));
        }
        if (!solvers.isEmpty()) {
            lines.add(Message.of("barbarossa.boardLine.pegs", solvers.size(), solvers));
        }
    }

    private void addGuesses(Attempt.Status verdict) {
        List<Attempt> known = sculpture.maker().equals(view.viewer()) ? view.guessesReceived() : view.guesses();
        Set<Message> latestFirst = new LinkedHashSet<>();
        for (int i = known.size() - 1; i >= 0; i--) {
            Attempt guess = known.get(i);
            if (guess.sculpture() == sculpture.number() && guess.status() == verdict) {
                latestFirst.add(text(guess));
            }
        }
        if (!latestFirst.isEmpty()) {
            lines.add(Message.of(
                    "barbarossa.boardLine.guesses." + word(verdict),
                    Phrases.firstFew(new ArrayList<>(latestFirst), MOST_GUESSES)));
        }
    }

    private static Message text(Attempt guess) {
        return guess.text().isPresent()
                ? quoted(guess.text().get())
                : Message.of("barbarossa.boardLine.waiting.guess.secret");
    }

    private void addLetters(From from) {
        Map<Integer, Letter> byPosition = new TreeMap<>();
        for (Clue clue : view.letters()) {
            if (clue.sculpture() == sculpture.number()
                    && clue.from() == from
                    && clue.letter().isPresent()) {
                byPosition.put(clue.position(), clue.letter().get());
            }
        }
        List<Message> letters = new ArrayList<>();
        for (Map.Entry<Integer, Letter> known : byPosition.entrySet()) {
            letters.add(
                    Message.of("barbarossa.boardLine.letters.item", known.getKey(), Phrases.letter(known.getValue())));
            // Past the end of the reading, every position has none.
            if (known.getValue().kind() == Letter.Kind.NONE) {
                break;
            }
        }
        if (!letters.isEmpty()) {
            lines.add(
                    Message.of("barbarossa.boardLine.letters." + word(from), Phrases.firstFew(letters, MOST_LETTERS)));
        }
    }

    private void addAnswers() {
        List<Question> ranked = answersByWorth();
        for (Reply reply : Reply.values()) {
            List<Message> questions = new ArrayList<>();
            for (Question question : ranked.subList(0, Math.min(ranked.size(), MOST_ANSWERS))) {
                if (question.answer().orElseThrow() == reply) {
                    questions.add(quoted(question.text()));
                }
            }
            if (!questions.isEmpty()) {
                lines.add(Message.of("barbarossa.boardLine.answered", reply.label(), listed(questions)));
            }
        }
        if (ranked.size() > MOST_ANSWERS) {
            lines.add(Message.of("barbarossa.boardLine.answered.more", ranked.size() - MOST_ANSWERS));
        }
    }

    /** Each yes comes first, since it tells the most, and otherwise the latest. A repeated question counts once. */
    private List<Question> answersByWorth() {
        List<Question> asked = sculpture.questions();
        Set<String> seen = new HashSet<>();
        List<Question> ranked = new ArrayList<>();
        List<Question> others = new ArrayList<>();
        for (int i = asked.size() - 1; i >= 0; i--) {
            Question question = asked.get(i);
            Reply reply = question.answer().orElse(Reply.DONT_KNOW);
            if (reply != Reply.DONT_KNOW && seen.add(question.text())) {
                (reply == Reply.YES || reply == Reply.PROBABLY_YES ? ranked : others).add(question);
            }
        }
        ranked.addAll(others);
        return ranked;
    }

    private void addWhatWaits() {
        for (Optional<Question> open : List.of(view.frozenQuestion(), view.waitingQuestion())) {
            if (open.isPresent() && open.get().sculpture() == sculpture.number()) {
                lines.add(Message.of(
                        "barbarossa.boardLine.waiting.question",
                        name(open.get().asker()),
                        quoted(open.get().text())));
            }
        }
        Attempt guess = view.waitingGuess().orElse(null);
        if (guess != null && guess.sculpture() == sculpture.number()) {
            lines.add(Message.of("barbarossa.boardLine.waiting.guess", name(guess.guesser()), text(guess)));
        }
    }

    private Object name(Seat seat) {
        return named(seat, view.viewer());
    }
}
