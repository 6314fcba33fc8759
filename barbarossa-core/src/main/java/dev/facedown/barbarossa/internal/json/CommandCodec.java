package dev.facedown.barbarossa.internal.json;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.STRING;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Disallow;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Resign;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Reply;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import java.util.List;

/** The JSON of commands. */
public final class CommandCodec {
    static final Codec<From> FROM = Codecs.words("From", From.values());
    static final Codec<Reply> REPLY = Codecs.words("Reply", Reply.values());

    public static final Codec<BarbarossaCommand> COMMANDS = Codecs.<BarbarossaCommand>family("BarbarossaCommand")
            .with("sculpt", Sculpt.class, CommandCodec::sculpt)
            .with("roll", Roll.class, f -> new Roll())
            .with("spendGems", SpendGems.class, f -> new SpendGems(f.field("count", INT, SpendGems::count)))
            .with(
                    "askLetter",
                    AskLetter.class,
                    f -> new AskLetter(
                            f.field("sculpture", INT, AskLetter::sculpture),
                            f.field("position", INT, AskLetter::position),
                            f.field("from", FROM, AskLetter::from)))
            .with(
                    "ask",
                    Ask.class,
                    f -> new Ask(f.field("sculpture", INT, Ask::sculpture), f.field("text", STRING, Ask::text)))
            .with("answer", Answer.class, f -> new Answer(f.field("answer", REPLY, Answer::answer)))
            .with("disallow", Disallow.class, f -> new Disallow())
            .with(
                    "guess",
                    Guess.class,
                    f -> new Guess(f.field("sculpture", INT, Guess::sculpture), f.field("text", STRING, Guess::text)))
            .with("judge", Judge.class, f -> new Judge(f.field("correct", BOOLEAN, Judge::correct)))
            .with("curse", Curse.class, f -> new Curse())
            .with("done", Done.class, f -> new Done())
            .with("resign", Resign.class, f -> new Resign());

    private CommandCodec() {}

    private static Sculpt sculpt(Fields<Sculpt> f) {
        return new Sculpt(
                f.field("topic", STRING, Sculpt::topic),
                f.unlessDefault("reading", STRING, Sculpt::reading, ""),
                f.unlessDefault("synonyms", STRING.list(), Sculpt::synonyms, List.of()),
                f.unlessDefault("shape", STRING, Sculpt::shape, ""));
    }
}
