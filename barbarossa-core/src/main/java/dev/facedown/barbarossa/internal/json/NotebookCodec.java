package dev.facedown.barbarossa.internal.json;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.SEAT;
import static dev.facedown.table.json.Codecs.STRING;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Letter;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.internal.rules.RiddleFactory;
import dev.facedown.barbarossa.internal.state.AppendOnlyList;
import dev.facedown.barbarossa.internal.state.AttemptData;
import dev.facedown.barbarossa.internal.state.ClueData;
import dev.facedown.barbarossa.internal.state.QuestionData;
import dev.facedown.barbarossa.internal.state.SculptureData;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Sculptures, and what is noted about them. Events hold riddles and letters, so stored saves depend on those. */
final class NotebookCodec {
    private static final Codec<Letter.Kind> KIND = Codecs.words("LetterKind", Letter.Kind.values());
    private static final Codec<Question.Status> QUESTION_STATUS =
            Codecs.words("QuestionStatus", Question.Status.values());
    private static final Codec<Attempt.Status> ATTEMPT_STATUS = Codecs.words("AttemptStatus", Attempt.Status.values());

    static final Codec<QuestionData> QUESTION = Codecs.object(
            "Question",
            f -> new QuestionData(
                    f.field("asker", SEAT, QuestionData::asker),
                    f.field("sculpture", INT, QuestionData::sculpture),
                    f.field("text", STRING, QuestionData::text),
                    f.field("status", QUESTION_STATUS, QuestionData::status),
                    f.optional("answer", CommandCodec.REPLY, QuestionData::answer)));

    static final Codec<ClueData> CLUE = Codecs.object(
            "Clue",
            f -> new ClueData(
                    f.field("asker", SEAT, ClueData::asker),
                    f.field("sculpture", INT, ClueData::sculpture),
                    f.field("position", INT, ClueData::position),
                    f.field("from", CommandCodec.FROM, ClueData::from),
                    letter(f, ClueData::letter)));

    static final Codec<AttemptData> ATTEMPT = Codecs.object(
            "Attempt",
            f -> new AttemptData(
                    f.field("guesser", SEAT, AttemptData::guesser),
                    f.field("sculpture", INT, AttemptData::sculpture),
                    f.optional("text", STRING, AttemptData::text),
                    f.field("status", ATTEMPT_STATUS, AttemptData::status)));

    static final Codec<SculptureData> SCULPTURE = Codecs.object(
            "Sculpture",
            f -> new SculptureData(
                    f.field("number", INT, SculptureData::number),
                    f.field("maker", SEAT, SculptureData::maker),
                    f.optional("shape", STRING, SculptureData::shape),
                    f.field("onStage", BOOLEAN, SculptureData::isOnStage),
                    f.field("pegs", SEAT.list(), SculptureData::pegs),
                    new SculptureData.Notes(
                            AppendOnlyList.copyOf(f.field(
                                    "questions", QUESTION.list(), s -> s.notes().questions())),
                            AppendOnlyList.copyOf(
                                    f.field("clues", CLUE.list(), s -> s.notes().clues())),
                            AppendOnlyList.copyOf(f.field(
                                    "attempts", ATTEMPT.list(), s -> s.notes().attempts()))),
                    solution(f)));

    private NotebookCodec() {}

    static Codec<Riddle> riddle(RiddleFactory riddles) {
        return Codecs.object("Riddle", f -> {
            int sculpture = f.field("sculpture", INT, Riddle::sculpture);
            String topic = f.field("topic", STRING, Riddle::topic);
            String reading = f.field("reading", STRING, Riddle::reading);
            List<String> letters = f.field("letters", STRING.list(), Riddle::letters);
            List<String> synonyms = f.field("synonyms", STRING.list(), Riddle::synonyms);
            Optional<Locale> language = RulesCodec.storedLanguage(f, Riddle::language);
            return f.building(() -> riddles.make(sculpture, topic, reading, letters, synonyms, language));
        });
    }

    /** A redacted letter has neither of the two keys. Where a position has no letter, only "kind" is written. */
    static <T> Optional<Letter> letter(Fields<T> f, Function<T, Optional<Letter>> getter) {
        Optional<String> text =
                f.optional("letter", STRING, value -> getter.apply(value).flatMap(Letter::text));
        Letter letter = Letter.at(text.map(List::of).orElse(List.of()), 1, From.START);
        Optional<Letter.Kind> kind =
                f.optional("kind", KIND, value -> getter.apply(value).map(Letter::kind));
        if ((kind.orElse(Letter.Kind.NONE) == Letter.Kind.NONE) != letter.text().isEmpty()) {
            throw new IllegalArgumentException("the kind does not fit the letter");
        }
        return kind.isPresent() ? Optional.of(letter) : Optional.empty();
    }

    private static Optional<SculptureData.Solution> solution(Fields<SculptureData> f) {
        Optional<String> topic = f.optional("topic", STRING, SculptureData::topic);
        Optional<String> reading = f.optional("reading", STRING, SculptureData::reading);
        if (topic.isPresent() != reading.isPresent()) {
            throw new IllegalArgumentException("a topic goes with its reading");
        }
        return topic.map(known -> new SculptureData.Solution(known, reading.orElseThrow()));
    }
}
