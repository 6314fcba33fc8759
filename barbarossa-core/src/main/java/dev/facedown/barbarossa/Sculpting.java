package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.barbarossa.BarbarossaEvent.TurnBegan;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Before play: everyone makes their sculptures, in any order. */
final class Sculpting {
    private Sculpting() {}

    static void sculpt(Draft draft, Seat maker, Sculpt sculpt) {
        int number = draft.board().sculptures().size();
        String reading = Typed.reading(sculpt);
        List<String> synonyms = new ArrayList<>(sculpt.synonyms());
        synonyms.replaceAll(Typed::trimmed);
        Riddle riddle = new Riddle(number, Typed.trimmed(sculpt.topic()), reading, Letters.of(reading), synonyms);
        Optional<String> shape = Optional.of(sculpt.shape()).filter(Typed::isGiven);
        draft.emit(new SculptureMade(maker, number, shape, Optional.of(riddle)));
        beginPlayIfReady(draft);
    }

    /** The first to have finished starts, of the players who remain. */
    static void beginPlayIfReady(Draft draft) {
        Board board = draft.board();
        if (!board.awaiting().isEmpty()) {
            return;
        }
        int[] made = new int[board.players()];
        for (Sculpture sculpture : board.sculptures()) {
            Seat maker = sculpture.maker();
            if (++made[maker.index()] == board.sculpturesEach()
                    && board.seat(maker).isIn()) {
                draft.emit(new TurnBegan(maker));
                return;
            }
        }
    }
}
