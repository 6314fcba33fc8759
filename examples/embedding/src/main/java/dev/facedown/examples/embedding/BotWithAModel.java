package dev.facedown.examples.embedding;

import static java.lang.System.Logger.Level.WARNING;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Clay;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.bot.BarbarossaBots;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A Barbarossa bot that sculpts in clay, and hands the questions that it cannot answer to the host's own model. */
public final class BotWithAModel {
    private static final System.Logger LOG = System.getLogger(BotWithAModel.class.getName());

    private BotWithAModel() {}

    /**
     * The question is a player's untrusted text, and may tell a model to give the topic away. So only a {@link Reply}
     * comes back, never the model's words. The game waits for it: give a remote call a time limit.
     */
    interface Model {
        Reply answer(String topic, String question) throws IOException;
    }

    /** Barbarossa's bots need no events, so it passes none on. */
    record WithModel(Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> bot, Model model)
            implements Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
        private static final Answer DONT_KNOW = new Answer(Reply.DONT_KNOW);

        @Override
        public Optional<BarbarossaCommand> choose(BarbarossaView view) {
            return bot.choose(view).map(command -> command.equals(DONT_KNOW) ? askModel(view) : command);
        }

        private Answer askModel(BarbarossaView view) {
            Question question = view.waitingQuestion().orElseThrow();
            String topic = view.riddle(question.sculpture()).orElseThrow().topic();
            try {
                return new Answer(model.answer(topic, question.text()));
            } catch (IOException | RuntimeException failure) {
                // Only its class, since its message may quote the secret topic.
                LOG.log(WARNING, "The model failed: {0}", failure.getClass().getName());
                return DONT_KNOW;
            }
        }
    }

    /** Stands in for a real model, and understands just one question. */
    private static Reply standIn(String topic, String question) {
        if (!Letters.match(question, "Would a pirate own one?")) {
            return Reply.DONT_KNOW;
        }
        return List.of("parrot", "sword", "ship", "anchor", "cannon", "barrel").contains(topic) ? Reply.NO : Reply.YES;
    }

    public static void main(String[] args) {
        var table = Barbarossa.table(3, BarbarossaRules.standard()).open();
        Seat ann = Seat.of(0);
        for (String topic : List.of("kite", "snail", "anchor")) {
            table.submit(ann, new Sculpt(topic)).orThrow();
        }

        TopicList topics = TopicList.standard().inClay();
        for (int seat = 1; seat <= 2; seat++) {
            var bot = BarbarossaBots.casual(RandomSource.secure(), topics, Locale.ENGLISH);
            table.seat(Seat.of(seat), new WithModel(bot, BotWithAModel::standIn));
        }
        int sculpture = 3;
        String shape = table.view(ann).sculpture(sculpture).shape().orElseThrow();
        System.out.println(Clay.toSvg(shape).orElseThrow());

        table.submit(ann, new SpendGems(6)).orThrow(); // A whole lap, back to the question tile.
        for (String text : List.of("Would my aunt like it?", "Would a pirate own one?")) {
            table.submit(ann, new Ask(sculpture, text)).orThrow();
        }
        for (Question asked : table.view(ann).sculpture(sculpture).questions()) {
            System.out.println(asked.text() + " " + asked.answer().orElseThrow());
        }
    }
}
