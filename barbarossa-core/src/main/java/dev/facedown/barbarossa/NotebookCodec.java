package dev.facedown.barbarossa;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.SEAT;
import static dev.facedown.table.json.Codecs.STRING;

import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import java.util.Optional;
import java.util.function.Function;

/** Sculptures, and what is noted about them. Events hold riddles and letters, so stored saves depend on those. */
final class NotebookCodec {
    private static final Codec<Letter.Kind> KIND = Codecs.words("LetterKind", Letter.Kind.values());
    private static final Codec<Question.Status> QUESTION_STATUS =
            Codecs.words("QuestionStatus", Question.Status.values());
    private static final Codec<Attempt.Status> ATTEMPT_STATUS = Codecs.words("AttemptStatus", Attempt.Status.values());

    static final Codec<Riddle> RIDDLE = Codecs.object(
            "Riddle",
            f -> new Riddle(
                    f.field("sculpture", INT, Riddle::sculpture),
                    f.field("topic", STRING, Riddle::topic),
                    f.field("reading", STRING, Riddle::reading),
                    f.field("letters", STRING.list(), Riddle::letters),
                    f.field("synonyms", STRING.list(), Riddle::synonyms)));

    static final Codec<Question> QUESTION = Codecs.object(
            "Question",
            f -> new Question(
                    f.field("asker", SEAT, Question::asker),
                    f.field("sculpture", INT, Question::sculpture),
                    f.field("text", STRING, Question::text),
                    f.field("status", QUESTION_STATUS, Question::status),
                    f.optional("answer", CommandCodec.REPLY, Question::answer)));

    static final Codec<Clue> CLUE = Codecs.object(
            "Clue",
            f -> new Clue(
                    f.field("asker", SEAT, Clue::asker),
                    f.field("sculpture", INT, Clue::sculpture),
                    f.field("position", INT, Clue::position),
                    f.field("from", CommandCodec.FROM, Clue::from),
                    letter(f, Clue::letter)));

    static final Codec<Attempt> ATTEMPT = Codecs.object(
            "Attempt",
            f -> new Attempt(
                    f.field("guesser", SEAT, Attempt::guesser),
                    f.field("sculpture", INT, Attempt::sculpture),
                    f.optional("text", STRING, Attempt::text),
                    f.field("status", ATTEMPT_STATUS, Attempt::status)));

    static final Codec<Sculpture> SCULPTURE = Codecs.object(
            "Sculpture",
            f -> new Sculpture(
                    f.field("number", INT, Sculpture::number),
                    f.field("maker", SEAT, Sculpture::maker),
                    f.optional("shape", STRING, Sculpture::shape),
                    f.field("onStage", BOOLEAN, Sculpture::isOnStage),
                    f.field("pegs", SEAT.list(), Sculpture::pegs),
                    new Sculpture.Notes(
                            Log.copyOf(f.field("questions", QUESTION.list(), Sculpture::questions)),
                            Log.copyOf(f.field("clues", CLUE.list(), Sculpture::clues)),
                            Log.copyOf(f.field("attempts", ATTEMPT.list(), Sculpture::attempts))),
                    solution(f)));

    private NotebookCodec() {}

    /** A hidden letter has neither key. "None" has only its {@code kind}. */
    static <T> Optional<Letter> letter(Fields<T> f, Function<T, Optional<Letter>> getter) {
        Letter letter = Letter.of(
                f.optional("letter", STRING, value -> getter.apply(value).flatMap(Letter::text)));
        Optional<Letter.Kind> kind =
                f.optional("kind", KIND, value -> getter.apply(value).map(Letter::kind));
        Fold.require(
                (kind.orElse(Letter.Kind.NONE) == Letter.Kind.NONE)
                        == letter.text().isEmpty(),
                "the kind does not fit the letter");
        return kind.isPresent() ? Optional.of(letter) : Optional.empty();
    }

    private static Optional<Sculpture.Solution> solution(Fields<Sculpture> f) {
        Optional<String> topic = f.optional("topic", STRING, Sculpture::topic);
        Optional<String> reading = f.optional("reading", STRING, Sculpture::reading);
        Fold.require(topic.isPresent() == reading.isPresent(), "a topic goes with its reading");
        return topic.map(known -> new Sculpture.Solution(known, reading.orElseThrow()));
    }
}
