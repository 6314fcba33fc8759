package dev.facedown.examples.lab.speed;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.game.GameState;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Barbarossa, played by bots with the standard topics, in English or Japanese. */
final class BarbarossaSubject implements Subject<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    @Override
    public String name() {
        return "Barbarossa";
    }

    @Override
    public GameType<BarbarossaCommand, BarbarossaEvent, BarbarossaView> type() {
        return Barbarossa.type();
    }

    @Override
    public List<Feature<BarbarossaCommand, BarbarossaEvent, BarbarossaView>> ownFeatures() {
        return BarbarossaFeatures.all();
    }

    @Override
    public boolean viewGrows() {
        return true;
    }

    @Override
    public String rules(Length length) {
        return length == Length.USUAL ? "{}" : "{\"goal\":1000}";
    }

    /** The random bot seldom guesses right, so its questions, letters and guesses pile up. */
    @Override
    public Function<BarbarossaView, BarbarossaCommand> player(Length length, RandomSource random) {
        Locale language = random.nextInt(4) == 0 ? Locale.JAPANESE : Locale.ENGLISH;
        var bot = type().bot(length == Length.USUAL ? "casual" : "random", language, random);
        return view -> bot.choose(view).orElseThrow();
    }

    @Override
    public GameState<BarbarossaCommand, BarbarossaEvent, BarbarossaView> start(String rules, RandomSource random) {
        return Barbarossa.start(PLAYERS, Barbarossa.json().readRules(rules), random);
    }

    @Override
    public List<?> options(BarbarossaView view) {
        return view.choices();
    }
}
