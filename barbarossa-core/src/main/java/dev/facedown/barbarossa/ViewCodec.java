package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.CommandCodec.unlessEmpty;
import static dev.facedown.barbarossa.NotebookCodec.ATTEMPT;
import static dev.facedown.barbarossa.NotebookCodec.QUESTION;
import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.OUTCOME;
import static dev.facedown.table.json.Codecs.SEAT;

import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.ViewParts.Progress;
import dev.facedown.table.Seat;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import java.util.List;
import java.util.Optional;

final class ViewCodec {
    private static final Codec<Phase> PHASE = Codecs.words("BarbarossaPhase", Phase.values());
    private static final Codec<BarbarossaView.Status> STATUS =
            Codecs.words("BarbarossaStatus", BarbarossaView.Status.values());
    private static final Codec<Choice.Type> CHOICE_TYPE = Codecs.words("ChoiceType", Choice.Type.values());

    private static final Codec<Standing> PLAYER = Codecs.object("BarbarossaPlayer", f -> {
        f.derived("status", STATUS, Standing::status);
        return new Standing(
                f.field("seat", SEAT, Standing::seat),
                f.field("score", INT, Standing::score),
                f.field("gems", INT, Standing::gems),
                f.field("stones", INT, Standing::stones),
                f.field("tile", INT, Standing::tile),
                f.optional("exit", INT, player -> unlessZero(player.exit())).orElse(0));
    });

    private static final Codec<Progress> PROGRESS = Codecs.object(
            "Progress",
            f -> new Progress(
                    f.field("seat", SEAT, Progress::seat),
                    f.field("stage", PHASE, Progress::stage),
                    f.field("asked", INT, Progress::asked)));

    private static final Codec<Choice> CHOICE = Codecs.object("Choice", ViewCodec::choice);

    static final Codec<BarbarossaView> VIEWS = Codecs.object("BarbarossaView", ViewCodec::view);

    private ViewCodec() {}

    private static BarbarossaView view(Fields<BarbarossaView> f) {
        Optional<Seat> viewer =
                f.optional("viewer", SEAT, v -> v.viewer() instanceof Seat seat ? Optional.of(seat) : Optional.empty());
        BarbarossaRules rules = f.field("rules", RulesCodec.RULES, BarbarossaView::rules);
        f.derived("phase", PHASE, BarbarossaView::phase);
        f.derived("awaiting", SEAT.list(), BarbarossaView::awaiting);
        ViewParts parts = new ViewParts(
                f.optional("turn", PROGRESS, ViewParts::turnOf),
                f.optional("curse", PROGRESS, ViewParts::curseOf),
                f.optional("waitingQuestion", QUESTION, BarbarossaView::waitingQuestion),
                f.optional("frozenQuestion", QUESTION, BarbarossaView::frozenQuestion),
                f.optional("waitingGuess", ATTEMPT, BarbarossaView::waitingGuess),
                f.optional("outcome", OUTCOME, BarbarossaView::outcome));
        Board board = new Board(
                rules,
                f.field("seats", PLAYER.list(), v -> v.board().seats()),
                f.field("sculptures", NotebookCodec.SCULPTURE.list(), BarbarossaView::sculptures),
                f.field("pegsUsed", INT, BarbarossaView::pegsUsed),
                parts.situation());
        Secrets secrets = new Secrets(
                f.field("riddles", NotebookCodec.RIDDLE.list(), BarbarossaView::riddles),
                Log.copyOf(f.field("letters", NotebookCodec.CLUE.list(), BarbarossaView::letters)),
                Log.copyOf(f.field("guesses", ATTEMPT.list(), BarbarossaView::guesses)),
                Log.copyOf(f.field("guessesReceived", ATTEMPT.list(), BarbarossaView::guessesReceived)),
                parts.waitingGuess().flatMap(Attempt::text));
        f.derived("pegTable", INT.list(), BarbarossaView::pegTable);
        f.optional("nextPeg", INT, v -> v.nextPeg().stream().boxed().findAny());
        f.derived("sculpturesEach", INT, BarbarossaView::sculpturesEach);
        f.derived("sculpturesLeft", INT, BarbarossaView::sculpturesLeft);
        f.derived("questionsLeft", INT, BarbarossaView::questionsLeft);
        f.derived("targets", INT.list(), BarbarossaView::targets);
        f.derived("choices", CHOICE.list(), BarbarossaView::choices);
        f.derived("winners", SEAT.list(), BarbarossaView::winners);
        return parts.assemble(board, viewer, secrets);
    }

    private static Choice choice(Fields<Choice> f) {
        Choice.Type type = f.field("type", CHOICE_TYPE, Choice::type);
        List<Integer> targets =
                f.optional("targets", INT.list(), c -> unlessEmpty(c.targets())).orElse(List.of());
        f.optional("min", INT, c -> unlessZero(c.min()));
        int max = f.optional("max", INT, c -> unlessZero(c.max())).orElse(0);
        f.optional("answers", CommandCodec.REPLY.list(), c -> unlessEmpty(c.answers()));
        List<Boolean> verdicts = f.optional("verdicts", BOOLEAN.list(), c -> unlessEmpty(c.verdicts()))
                .orElse(List.of());
        f.optional("maxLength", INT, c -> unlessZero(c.maxLength()));
        f.optional("maxSynonyms", INT, c -> unlessZero(c.maxSynonyms()));
        f.optional("maxShapeLength", INT, c -> unlessZero(c.maxShapeLength()));
        return new Choice(type, targets, max, verdicts);
    }

    private static Optional<Integer> unlessZero(int number) {
        return number == 0 ? Optional.empty() : Optional.of(number);
    }
}
