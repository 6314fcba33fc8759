package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaEvent.SculptingBegan;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.barbarossa.BarbarossaEvent.TurnBegan;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.internal.state.Board;
import dev.facedown.barbarossa.internal.state.SculptureData;
import dev.facedown.barbarossa.internal.state.Transition;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Before play: everyone makes their sculptures, in any order. */
final class Sculpting {
    private Sculpting() {}

    static void begin(Transition move) {
        move.emit(new SculptingBegan(move.board().sculpturesEach()));
    }

    static void sculpt(Transition move, Seat maker, Sculpt sculpt, RiddleFactory riddles) {
        int number = move.board().sculptures().size();
        String reading = PlayerText.reading(sculpt);
        List<String> synonyms = new ArrayList<>(sculpt.synonyms());
        synonyms.replaceAll(PlayerText::trimmed);
        BarbarossaRules rules = move.board().rules();
        List<String> letters = rules.alphabet().letters(reading);
        Riddle riddle =
                riddles.make(number, PlayerText.trimmed(sculpt.topic()), reading, letters, synonyms, rules.language());
        Optional<String> shape = Optional.of(sculpt.shape()).filter(PlayerText::isGiven);
        move.emit(new SculptureMade(maker, number, shape, Optional.of(riddle)));
        beginPlayIfReady(move);
    }

    /** The first to have finished starts, of the players who remain. */
    static void beginPlayIfReady(Transition move) {
        Board board = move.board();
        if (!board.awaiting().isEmpty()) {
            return;
        }
        int[] made = new int[board.players()];
        for (SculptureData sculpture : board.sculptures()) {
            Seat maker = sculpture.maker();
            if (++made[maker.index()] == board.sculpturesEach()
                    && board.seat(maker).isIn()) {
                move.emit(new TurnBegan(maker));
                return;
            }
        }
    }
}
