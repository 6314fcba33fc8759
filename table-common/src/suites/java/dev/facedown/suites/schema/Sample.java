package dev.facedown.suites.schema;

import dev.facedown.suites.GameShapes;
import dev.facedown.suites.Shape;
import dev.facedown.suites.Subject;
import dev.facedown.table.GameJson;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.json.Json;
import dev.facedown.testkit.internal.Playthrough;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A document from a real game, with its shape and the engine's reader for it. */
record Sample(Shape.Named shape, String text, Consumer<String> reader) {

    /** Returns a game's rules, commands, results and events, and now and then an update and its view, each once. */
    static <C, E, V> List<Sample> of(Subject<C, E, V> subject, long seed) {
        GameShapes shapes = GameShapes.of(subject);
        GameJson<C, E, V> json = subject.json();
        Playthrough<C, E, V> game = new Playthrough<>(subject, seed);
        Table<C, E, V> table = game.builder().open();
        List<Sample> samples = new ArrayList<>();
        samples.add(new Sample(
                shapes.rules(), game.table.rules(), text -> subject.rulesCodec().read(Json.parse(text))));
        for (Playthrough.Turn<C> turn : game.turns) {
            if (turn.command() != null) {
                samples.add(new Sample(shapes.command(), json.writeCommand(turn.command()), json::readCommand));
            }
            samples.add(new Sample(shapes.result(), json.writeResult(turn.playAt(table)), json::readResult));
            Viewer viewer =
                    game.viewers().get((int) table.version() % game.viewers().size());
            Update<E, V> update = table.updateAt(viewer, table.version());
            for (E event : update.events()) {
                samples.add(new Sample(shapes.event(), json.writeEvent(event), json::readEvent));
            }
            // Seats and the spectator number up to 13, so a step of 17 comes to each.
            if (table.version() % 17 == 1 || table.isOver()) {
                samples.add(new Sample(shapes.update(), json.writeUpdate(update), json::readUpdate));
                samples.add(new Sample(shapes.view(), json.writeView(update.view()), json::readView));
            }
            if (table.version() == 1) {
                String ahead = json.writeResult(table.timeOut(Seat.of(0), Long.MAX_VALUE));
                samples.add(new Sample(shapes.result(), ahead, json::readResult));
            }
        }
        Set<String> seen = new HashSet<>();
        samples.removeIf(sample -> !seen.add(sample.name() + sample.text()));
        return samples;
    }

    boolean isInput() {
        return name().endsWith("Rules") || name().endsWith("Command");
    }

    /** Returns the name of its definition. */
    String name() {
        return shape.name();
    }
}
