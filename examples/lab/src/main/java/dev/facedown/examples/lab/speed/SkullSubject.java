package dev.facedown.examples.lab.speed;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.game.GameState;
import java.util.List;
import java.util.function.Function;

/** Skull, played at random or as slowly as four players can. */
final class SkullSubject implements Subject<SkullCommand, SkullEvent, SkullView> {
    private static final int MOST_WINS = 5;

    @Override
    public String name() {
        return "Skull";
    }

    @Override
    public GameType<SkullCommand, SkullEvent, SkullView> type() {
        return Skull.type();
    }

    @Override
    public List<Feature<SkullCommand, SkullEvent, SkullView>> ownFeatures() {
        return SkullFeatures.all();
    }

    @Override
    public boolean viewGrows() {
        return false;
    }

    @Override
    public String rules(Length length) {
        SkullRules usual = SkullMoves.RULES;
        return Skull.json()
                .writeRules(
                        length == Length.USUAL
                                ? usual
                                : usual.toBuilder().winsNeeded(MOST_WINS).build());
    }

    @Override
    public Function<SkullView, SkullCommand> player(Length length, RandomSource random) {
        return view -> length == Length.USUAL ? Subject.oneOf(view.legalCommands(), random) : slowly(view, random);
    }

    /**
     * Everyone places all that they safely can, and raises by one. They keep their skulls back until each is one win
     * short. From then on they place their skulls too and lose only flowers, so that every challenge fails.
     */
    private static SkullCommand slowly(SkullView view, RandomSource random) {
        boolean safely = view.seats().stream().anyMatch(seat -> seat.wins() < MOST_WINS - 1);
        List<SkullCommand> places = view.legalCommands().stream()
                .filter(command ->
                        command instanceof SkullCommand.Place place && !(safely && place.disc() == Disc.SKULL))
                .toList();
        if (!places.isEmpty()) {
            return Subject.oneOf(places, random);
        }
        return view.legalCommands().stream()
                .filter(command -> !(command instanceof SkullCommand.Place || command instanceof SkullCommand.Pass))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public GameState<SkullCommand, SkullEvent, SkullView> start(String rules, RandomSource random) {
        return Skull.start(PLAYERS, Skull.json().readRules(rules), random);
    }

    @Override
    public List<?> options(SkullView view) {
        return view.legalCommands();
    }
}
