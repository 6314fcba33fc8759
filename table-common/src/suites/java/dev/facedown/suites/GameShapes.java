package dev.facedown.suites;

import java.util.List;

/** The shapes of a game's JSON, found from its codecs, so that what is written from them cannot drift. */
public record GameShapes(
        String game, Shape.Struct rules, Shape.Union command, Shape.Struct update, Shape.Union result) {

    public static GameShapes of(Subject<?, ?, ?> subject) {
        return new GameShapes(
                Internals.name(subject.game()),
                (Shape.Struct) Shapes.of(subject.rulesCodec()),
                (Shape.Union) Shapes.of(Internals.commands(subject.game())),
                (Shape.Struct) Shapes.of(Internals.updates(subject.game())),
                (Shape.Union) Shapes.of(Internals.results(subject.game())));
    }

    public Shape.Union event() {
        return (Shape.Union) ((Shape.ListOf) inUpdate("events")).item();
    }

    public Shape.Struct view() {
        return (Shape.Struct) inUpdate("view");
    }

    /** Returns what players and hosts send, in which readers refuse an unknown key. */
    public List<Shape.Named> inputs() {
        return List.of(rules, command);
    }

    /** Returns what the engine writes, in which readers skip an unknown key. */
    public List<Shape.Named> outputs() {
        return List.of(update, result, event(), view());
    }

    private Shape inUpdate(String key) {
        return update.fields().stream()
                .filter(field -> field.key().equals(key))
                .findFirst()
                .orElseThrow()
                .shape();
    }
}
