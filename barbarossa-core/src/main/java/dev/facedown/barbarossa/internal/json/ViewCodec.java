package dev.facedown.barbarossa.internal.json;

import static dev.facedown.barbarossa.internal.json.NotebookCodec.ATTEMPT;
import static dev.facedown.barbarossa.internal.json.NotebookCodec.QUESTION;
import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.OUTCOME;
import static dev.facedown.table.json.Codecs.SEAT;

import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.internal.rules.ChoiceData;
import dev.facedown.barbarossa.internal.rules.LegalCommands;
import dev.facedown.barbarossa.internal.rules.RiddleFactory;
import dev.facedown.barbarossa.internal.state.AppendOnlyList;
import dev.facedown.barbarossa.internal.state.AttemptData;
import dev.facedown.barbarossa.internal.state.Board;
import dev.facedown.barbarossa.internal.state.PlayerData;
import dev.facedown.barbarossa.internal.state.Secrets;
import dev.facedown.barbarossa.internal.state.View;
import dev.facedown.barbarossa.internal.state.ViewParts;
import dev.facedown.barbarossa.internal.state.ViewParts.Progress;
import dev.facedown.table.Seat;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The JSON of a view. */
public final class ViewCodec {
    private static final Codec<Phase> PHASE = Codecs.words("BarbarossaPhase", Phase.values());
    private static final Codec<BarbarossaView.Status> STATUS =
            Codecs.words("BarbarossaStatus", BarbarossaView.Status.values());
    private static final Codec<Choice.Type> CHOICE_TYPE = Codecs.words("ChoiceType", Choice.Type.values());

    private static final Codec<PlayerData> PLAYER = Codecs.object("BarbarossaPlayer", f -> {
        f.derived("status", STATUS, PlayerData::status);
        return new PlayerData(
                f.field("seat", SEAT, PlayerData::seat),
                f.field("score", INT, PlayerData::score),
                f.field("gems", INT, PlayerData::gems),
                f.field("stones", INT, PlayerData::stones),
                f.field("tile", INT, PlayerData::tile),
                f.unlessDefault("exit", INT, PlayerData::exit, 0));
    });

    private static final Codec<Progress> PROGRESS = Codecs.value(
            "Progress",
            f -> new Progress(
                    f.field("seat", SEAT, Progress::seat),
                    f.field("stage", PHASE, Progress::stage),
                    f.field("asked", INT, Progress::asked)));

    private static final Codec<ChoiceData> CHOICE = Codecs.value("Choice", ViewCodec::choice);

    private ViewCodec() {}

    public static Codec<View> views(RiddleFactory riddles) {
        Codec<Riddle> riddle = NotebookCodec.riddle(riddles);
        return Codecs.object("BarbarossaView", f -> view(f, riddle));
    }

    private static View view(Fields<View> f, Codec<Riddle> riddle) {
        Optional<Seat> viewer =
                f.optional("viewer", SEAT, v -> v.viewer() instanceof Seat seat ? Optional.of(seat) : Optional.empty());
        BarbarossaRules rules =
                f.field("rules", RulesCodec.STORED, v -> v.board().rules());
        f.derived("phase", PHASE, v -> v.board().phase());
        f.derived("awaiting", SEAT.list(), v -> v.board().awaiting());
        ViewParts parts = new ViewParts(
                f.optional("turn", PROGRESS, ViewParts::turnOf),
                f.optional("curse", PROGRESS, ViewParts::curseOf),
                f.optional("waitingQuestion", QUESTION, View::waitingQuestion),
                f.optional("frozenQuestion", QUESTION, View::frozenQuestion),
                f.optional("waitingGuess", ATTEMPT, View::waitingGuess),
                f.optional("outcome", OUTCOME, v -> v.board().outcome()));
        Board board = new Board(
                rules,
                f.field("seats", PLAYER.list(), v -> v.board().seats()),
                f.field(
                        "sculptures",
                        NotebookCodec.SCULPTURE.list(),
                        v -> v.board().sculptures()),
                f.field("pegsUsed", INT, v -> v.board().pegsUsed()),
                parts.turnState());
        Secrets secrets = new Secrets(
                f.field("riddles", riddle.list(), v -> v.secrets().riddles()),
                AppendOnlyList.copyOf(f.field(
                        "letters", NotebookCodec.CLUE.list(), v -> v.secrets().letters())),
                AppendOnlyList.copyOf(
                        f.field("guesses", ATTEMPT.list(), v -> v.secrets().guesses())),
                AppendOnlyList.copyOf(f.field(
                        "guessesReceived", ATTEMPT.list(), v -> v.secrets().guessesReceived())),
                parts.waitingGuess().flatMap(AttemptData::text));
        f.derived("pegTable", INT.list(), v -> v.board().pegTable());
        f.optional("nextPeg", INT, v -> boxed(v.board().nextPeg()));
        f.derived("sculpturesEach", INT, v -> v.board().sculpturesEach());
        f.derived("sculpturesLeft", INT, View::sculpturesLeft);
        f.derived("questionsLeft", INT, v -> v.board().questionsLeft());
        f.derived("targets", INT.list(), View::targets);
        f.derived("choices", CHOICE.list(), v -> LegalCommands.of(v.board(), v.viewer(), v.secrets()));
        f.derived("winners", SEAT.list(), v -> v.board().winners());
        return f.building(() -> parts.assemble(board, viewer, secrets));
    }

    private static ChoiceData choice(Fields<ChoiceData> f) {
        Choice.Type type = f.field("type", CHOICE_TYPE, ChoiceData::type);
        List<Integer> targets = f.unlessDefault("targets", INT.list(), ChoiceData::targets, List.of());
        f.unlessDefault("min", INT, ChoiceData::min, 0);
        int max = f.unlessDefault("max", INT, ChoiceData::max, 0);
        f.unlessDefault("answers", CommandCodec.REPLY.list(), ChoiceData::answers, List.of());
        List<Boolean> verdicts = f.unlessDefault("verdicts", BOOLEAN.list(), ChoiceData::verdicts, List.of());
        f.unlessDefault("maxLength", INT, ChoiceData::maxLength, 0);
        f.unlessDefault("maxSynonyms", INT, ChoiceData::maxSynonyms, 0);
        f.unlessDefault("maxShapeLength", INT, ChoiceData::maxShapeLength, 0);
        return new ChoiceData(type, targets, max, verdicts);
    }

    private static Optional<Integer> boxed(OptionalInt number) {
        return number.isPresent() ? Optional.of(number.getAsInt()) : Optional.empty();
    }
}
