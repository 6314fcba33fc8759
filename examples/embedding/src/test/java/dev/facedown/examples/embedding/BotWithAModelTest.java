package dev.facedown.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.bot.BarbarossaBots;
import dev.facedown.examples.embedding.BotWithAModel.Model;
import dev.facedown.examples.embedding.BotWithAModel.WithModel;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.junit.jupiter.api.Test;

class BotWithAModelTest {
    private static final String ODD = "Would my aunt like it?";
    private static final int TEAPOT = 3;

    private final List<String> heard = new ArrayList<>();
    private final Model listening = (topic, question) -> {
        heard.add(topic + ": " + question);
        return Reply.MAYBE;
    };

    @Test
    void theModelAnswersWhatTheBotCannot() {
        assertThat(answer(ODD, listening)).contains(Reply.MAYBE);
        assertThat(heard).containsExactly("teapot: " + ODD);
    }

    @Test
    void theModelHearsNothingThatTheBotAnswersOrDisallows() {
        assertThat(answer("Is it alive?", listening)).contains(Reply.NO);
        assertThat(answer("Is it a teapot?", listening)).isEmpty();
        assertThat(heard).isEmpty();
    }

    @Test
    void aFailureIsADontKnowAndIsLoggedWithoutTheTopic() {
        List<Model> broken = List.of(
                (topic, question) -> {
                    throw new IOException(topic);
                },
                (topic, question) -> Reply.valueOf("It is a " + topic),
                (topic, question) -> null);
        List<String> logged = new ArrayList<>();
        Logger logger = Logger.getLogger(BotWithAModel.class.getName());
        logger.setFilter(entry -> {
            logged.add(new SimpleFormatter().format(entry));
            return false;
        });
        try {
            broken.forEach(model -> assertThat(answer(ODD, model)).contains(Reply.DONT_KNOW));
        } finally {
            logger.setFilter(null);
        }
        assertThat(logged)
                .hasSameSizeAs(broken)
                .allMatch(line -> line.contains("Exception") && !line.contains("teapot"));
    }

    private static Optional<Reply> answer(String question, Model model) {
        var table = Barbarossa.table(3, BarbarossaRules.standard()).open();
        List<String> topics = List.of("kite", "snail", "anchor", "teapot", "bridge", "owl", "drum", "boot", "comb");
        for (int i = 0; i < topics.size(); i++) {
            table.submit(Seat.of(i / 3), new Sculpt(topics.get(i))).orThrow();
        }
        table.seat(Seat.of(1), new WithModel(BarbarossaBots.casual(RandomSource.seeded(1)), model));
        table.submit(Seat.of(0), new SpendGems(6)).orThrow();
        table.submit(Seat.of(0), new Ask(TEAPOT, question)).orThrow();
        return table.view(Seat.of(0)).sculpture(TEAPOT).questions().get(0).answer();
    }
}
