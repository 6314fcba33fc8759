package dev.facedown.barbarossa.internal.json;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.OUTCOME;
import static dev.facedown.table.json.Codecs.SEAT;
import static dev.facedown.table.json.Codecs.STRING;

import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaEvent.Cause;
import dev.facedown.barbarossa.BarbarossaEvent.CurseEnded;
import dev.facedown.barbarossa.BarbarossaEvent.DieRolled;
import dev.facedown.barbarossa.BarbarossaEvent.GameEnded;
import dev.facedown.barbarossa.BarbarossaEvent.GemGained;
import dev.facedown.barbarossa.BarbarossaEvent.GemsSpent;
import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.GuessLapsed;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.LetterOffered;
import dev.facedown.barbarossa.BarbarossaEvent.PawnMoved;
import dev.facedown.barbarossa.BarbarossaEvent.PegPlaced;
import dev.facedown.barbarossa.BarbarossaEvent.PlayerResigned;
import dev.facedown.barbarossa.BarbarossaEvent.PlayerStopped;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAnswered;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAsked;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionDisallowed;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionLapsed;
import dev.facedown.barbarossa.BarbarossaEvent.ScoreChanged;
import dev.facedown.barbarossa.BarbarossaEvent.SculptingBegan;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureLeft;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureSettled;
import dev.facedown.barbarossa.BarbarossaEvent.StepBegan;
import dev.facedown.barbarossa.BarbarossaEvent.StoneOffered;
import dev.facedown.barbarossa.BarbarossaEvent.StoneSpent;
import dev.facedown.barbarossa.BarbarossaEvent.TargetsRanOut;
import dev.facedown.barbarossa.BarbarossaEvent.TopicRevealed;
import dev.facedown.barbarossa.BarbarossaEvent.TurnBegan;
import dev.facedown.barbarossa.BarbarossaEvent.TurnResumed;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.internal.rules.RiddleFactory;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;

/** The JSON of events. Stored saves depend on every type and key here. */
public final class EventCodec {
    private static final Codec<Cause> CAUSE = Codecs.words("ScoreCause", Cause.values());

    private EventCodec() {}

    public static Codec<BarbarossaEvent> events(RiddleFactory riddles) {
        Codec<Riddle> riddle = NotebookCodec.riddle(riddles);
        return Codecs.<BarbarossaEvent>family("BarbarossaEvent")
                .with(
                        "sculptingBegan",
                        SculptingBegan.class,
                        f -> new SculptingBegan(f.field("sculptures", INT, SculptingBegan::sculptures)))
                .with(
                        "sculptureMade",
                        SculptureMade.class,
                        f -> new SculptureMade(
                                f.field("maker", SEAT, SculptureMade::maker),
                                f.field("sculpture", INT, SculptureMade::sculpture),
                                f.optional("shape", STRING, SculptureMade::shape),
                                f.optional("riddle", riddle, SculptureMade::riddle)))
                .with("turnBegan", TurnBegan.class, f -> new TurnBegan(f.field("seat", SEAT, TurnBegan::seat)))
                .with(
                        "dieRolled",
                        DieRolled.class,
                        f -> new DieRolled(
                                f.field("seat", SEAT, DieRolled::seat), f.field("pips", INT, DieRolled::pips)))
                .with(
                        "gemsSpent",
                        GemsSpent.class,
                        f -> new GemsSpent(
                                f.field("seat", SEAT, GemsSpent::seat), f.field("count", INT, GemsSpent::count)))
                .with(
                        "pawnMoved",
                        PawnMoved.class,
                        f -> new PawnMoved(
                                f.field("seat", SEAT, PawnMoved::seat),
                                f.field("steps", INT, PawnMoved::steps),
                                f.field("tile", INT, PawnMoved::tile),
                                f.field("effect", RulesCodec.TILE, PawnMoved::effect)))
                .with(
                        "gemGained",
                        GemGained.class,
                        f -> new GemGained(
                                f.field("seat", SEAT, GemGained::seat), f.field("gems", INT, GemGained::gems)))
                .with(
                        "scoreChanged",
                        ScoreChanged.class,
                        f -> new ScoreChanged(
                                f.field("seat", SEAT, ScoreChanged::seat),
                                f.field("points", INT, ScoreChanged::points),
                                f.field("score", INT, ScoreChanged::score),
                                f.field("cause", CAUSE, ScoreChanged::cause)))
                .with(
                        "letterOffered",
                        LetterOffered.class,
                        f -> new LetterOffered(f.field("seat", SEAT, LetterOffered::seat)))
                .with(
                        "letterGiven",
                        LetterGiven.class,
                        f -> new LetterGiven(
                                f.field("asker", SEAT, LetterGiven::asker),
                                f.field("maker", SEAT, LetterGiven::maker),
                                f.field("sculpture", INT, LetterGiven::sculpture),
                                f.field("position", INT, LetterGiven::position),
                                f.field("from", CommandCodec.FROM, LetterGiven::from),
                                NotebookCodec.letter(f, LetterGiven::letter)))
                .with(
                        "stepBegan",
                        StepBegan.class,
                        f -> new StepBegan(
                                f.field("seat", SEAT, StepBegan::seat), f.field("step", INT, StepBegan::step)))
                .with(
                        "questionAsked",
                        QuestionAsked.class,
                        f -> new QuestionAsked(
                                f.field("asker", SEAT, QuestionAsked::asker),
                                f.field("maker", SEAT, QuestionAsked::maker),
                                f.field("sculpture", INT, QuestionAsked::sculpture),
                                f.field("text", STRING, QuestionAsked::text)))
                .with(
                        "questionAnswered",
                        QuestionAnswered.class,
                        f -> new QuestionAnswered(
                                f.field("asker", SEAT, QuestionAnswered::asker),
                                f.field("maker", SEAT, QuestionAnswered::maker),
                                f.field("sculpture", INT, QuestionAnswered::sculpture),
                                f.field("answer", CommandCodec.REPLY, QuestionAnswered::answer)))
                .with(
                        "questionDisallowed",
                        QuestionDisallowed.class,
                        f -> new QuestionDisallowed(
                                f.field("asker", SEAT, QuestionDisallowed::asker),
                                f.field("maker", SEAT, QuestionDisallowed::maker),
                                f.field("sculpture", INT, QuestionDisallowed::sculpture)))
                .with(
                        "questionLapsed",
                        QuestionLapsed.class,
                        f -> new QuestionLapsed(
                                f.field("asker", SEAT, QuestionLapsed::asker),
                                f.field("sculpture", INT, QuestionLapsed::sculpture)))
                .with(
                        "guessMade",
                        GuessMade.class,
                        f -> new GuessMade(
                                f.field("guesser", SEAT, GuessMade::guesser),
                                f.field("maker", SEAT, GuessMade::maker),
                                f.field("sculpture", INT, GuessMade::sculpture),
                                f.optional("text", STRING, GuessMade::text)))
                .with(
                        "guessJudged",
                        GuessJudged.class,
                        f -> new GuessJudged(
                                f.field("guesser", SEAT, GuessJudged::guesser),
                                f.field("maker", SEAT, GuessJudged::maker),
                                f.field("sculpture", INT, GuessJudged::sculpture),
                                f.field("correct", BOOLEAN, GuessJudged::correct)))
                .with(
                        "guessLapsed",
                        GuessLapsed.class,
                        f -> new GuessLapsed(
                                f.field("guesser", SEAT, GuessLapsed::guesser),
                                f.field("sculpture", INT, GuessLapsed::sculpture)))
                .with(
                        "pegPlaced",
                        PegPlaced.class,
                        f -> new PegPlaced(
                                f.field("guesser", SEAT, PegPlaced::guesser),
                                f.field("sculpture", INT, PegPlaced::sculpture),
                                f.field("peg", INT, PegPlaced::peg)))
                .with(
                        "sculptureLeft",
                        SculptureLeft.class,
                        f -> new SculptureLeft(f.field("sculpture", INT, SculptureLeft::sculpture)))
                .with(
                        "stoneSpent",
                        StoneSpent.class,
                        f -> new StoneSpent(
                                f.field("seat", SEAT, StoneSpent::seat), f.field("stones", INT, StoneSpent::stones)))
                .with(
                        "stoneOffered",
                        StoneOffered.class,
                        f -> new StoneOffered(f.field("seat", SEAT, StoneOffered::seat)))
                .with("curseEnded", CurseEnded.class, f -> new CurseEnded(f.field("seat", SEAT, CurseEnded::seat)))
                .with("turnResumed", TurnResumed.class, f -> new TurnResumed(f.field("seat", SEAT, TurnResumed::seat)))
                .with(
                        "playerStopped",
                        PlayerStopped.class,
                        f -> new PlayerStopped(f.field("seat", SEAT, PlayerStopped::seat)))
                .with(
                        "targetsRanOut",
                        TargetsRanOut.class,
                        f -> new TargetsRanOut(f.field("seat", SEAT, TargetsRanOut::seat)))
                .with(
                        "playerResigned",
                        PlayerResigned.class,
                        f -> new PlayerResigned(f.field("seat", SEAT, PlayerResigned::seat)))
                .with(
                        "sculptureSettled",
                        SculptureSettled.class,
                        f -> new SculptureSettled(
                                f.field("maker", SEAT, SculptureSettled::maker),
                                f.field("sculpture", INT, SculptureSettled::sculpture),
                                f.field("pegs", INT, SculptureSettled::pegs),
                                f.field("penalty", INT, SculptureSettled::penalty),
                                f.field("score", INT, SculptureSettled::score)))
                .with(
                        "topicRevealed",
                        TopicRevealed.class,
                        f -> new TopicRevealed(
                                f.field("maker", SEAT, TopicRevealed::maker),
                                f.field("sculpture", INT, TopicRevealed::sculpture),
                                f.field("topic", STRING, TopicRevealed::topic),
                                f.field("reading", STRING, TopicRevealed::reading)))
                .with(
                        "gameEnded",
                        GameEnded.class,
                        f -> new GameEnded(f.field("outcome", OUTCOME, GameEnded::outcome)));
    }
}
