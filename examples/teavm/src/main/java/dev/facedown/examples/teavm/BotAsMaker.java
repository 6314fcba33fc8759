package dev.facedown.examples.teavm;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaState;
import dev.facedown.barbarossa.Clay;
import dev.facedown.barbarossa.bot.BarbarossaBots;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** What a bot makes of a player's words, and its clay. */
final class BotAsMaker {
    private static final Seat MAKER = Seat.of(0);
    private static final Seat CURSER = Seat.of(1);

    private BotAsMaker() {}

    /** Puts each text to the maker of an elephant, as a question and as a guess. Then draws one of its sculptures. */
    static void hear(List<String> texts, Consumer<String> out) {
        RandomSource random = RandomSource.seeded(1);
        var bot = BarbarossaBots.casual(random, TopicList.standard().inClay(), Locale.ENGLISH);
        BarbarossaState state = Barbarossa.start(3, BarbarossaRules.standard(), random);
        var inClay = (BarbarossaCommand.Sculpt) bot.choose(state.view(MAKER)).orElseThrow();
        for (int i = 0; i < 9; i++) {
            state = after(state, Seat.of(i / 3), new BarbarossaCommand.Sculpt("elephant"));
        }
        state = after(state, CURSER, new BarbarossaCommand.Curse());
        for (String text : texts) {
            for (BarbarossaCommand command : List.<BarbarossaCommand>of(
                    new BarbarossaCommand.Ask(0, text), new BarbarossaCommand.Guess(0, text))) {
                var view = after(state, CURSER, command).view(MAKER);
                out.accept(Barbarossa.json().writeCommand(bot.choose(view).orElseThrow()));
            }
        }
        out.accept(Clay.toSvg(inClay.shape()).orElseThrow());
    }

    private static BarbarossaState after(BarbarossaState state, Seat seat, BarbarossaCommand command) {
        return state.play(seat, command, RandomSource.scripted()).orThrow().state();
    }
}
