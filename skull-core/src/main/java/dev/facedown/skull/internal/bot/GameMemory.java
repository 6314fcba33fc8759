package dev.facedown.skull.internal.bot;

import static java.util.Objects.requireNonNull;

import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;

/** All that one viewer has learned from a game's events: the position, everyone's habits, and a model of each rival. */
public final class GameMemory {
    final Position position;
    final Habits habits;
    private final List<RivalModel> rivals = new ArrayList<>();

    GameMemory(Position position, Viewer viewer, Network sound) {
        this.position = position;
        habits = new Habits(position.playerCount());
        for (PlayerFacts player : position.players()) {
            if (!player.seat.equals(viewer)) {
                rivals.add(new RivalModel(sound, position, player));
            }
        }
    }

    /** Reads a whole game up to a view. The events must be known to lead to it. */
    public static GameMemory of(SkullView view, List<? extends SkullEvent> seen, Network sound) {
        GameMemory memory = new GameMemory(new Position(view.seats().size(), view.rules()), view.viewer(), sound);
        memory.follow(seen);
        return memory;
    }

    public void follow(List<? extends SkullEvent> events) {
        for (SkullEvent event : events) {
            rivals.forEach(rival -> rival.observe(event));
            habits.observe(event, position);
            position.apply(event);
        }
    }

    /** Returns the chance that each rival's skull is in each place, as of now. It does not follow later events. */
    public ToDoubleBiFunction<Seat, SkullPlace> skullChances() {
        Map<Seat, ToDoubleFunction<SkullPlace>> chances = new HashMap<>();
        rivals.forEach(rival -> chances.put(rival.player.seat, rival.presentChances()));
        return (rival, place) -> requireNonNull(chances.get(rival)).applyAsDouble(place);
    }

    List<Leanings> rivalsLeanings() {
        return rivals.stream().map(rival -> rival.leanings).toList();
    }
}
