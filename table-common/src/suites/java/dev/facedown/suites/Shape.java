package dev.facedown.suites;

import java.util.List;
import java.util.Map;

/** What a codec's JSON looks like. Schemas and TypeScript declarations are written from it. */
public sealed interface Shape {

    enum Scalar implements Shape {
        INTEGER,
        LONG,
        BOOLEAN,
        STRING,
        ARGUMENTS
    }

    record ListOf(Shape item) implements Shape {}

    sealed interface Named extends Shape {
        String name();
    }

    record Words(String name, List<String> words) implements Named {}

    record Struct(String name, List<Field> fields) implements Named {}

    /** Each member's name is its {@code type}, which is also its first field. */
    record Union(String name, List<Struct> members) implements Named {}

    record Field(String key, Shape shape, Presence presence) {}

    enum Presence {
        REQUIRED,
        /** Read as empty, or as its default, when it is absent or null. */
        OPTIONAL,
        /** Always written, and never read. */
        DERIVED
    }

    /** Adds this shape, if it has a name, and every named one inside it. */
    default void collect(Map<String, Named> byName) {
        if (this instanceof Named named
                && !byName.computeIfAbsent(named.name(), name -> named).equals(named)) {
            throw new AssertionError("two different shapes are called " + named.name());
        }
        if (this instanceof ListOf list) {
            list.item().collect(byName);
        } else if (this instanceof Struct struct) {
            struct.fields().forEach(field -> field.shape().collect(byName));
        } else if (this instanceof Union union) {
            union.members()
                    .forEach(member -> member.fields().forEach(f -> f.shape().collect(byName)));
        }
    }
}
