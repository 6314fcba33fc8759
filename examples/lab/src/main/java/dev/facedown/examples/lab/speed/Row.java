package dev.facedown.examples.lab.speed;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A feature of one game at one length, which is what a JVM is started for. */
record Row<C, E, V>(Subject<C, E, V> subject, Feature<C, E, V> feature, Length length) {

    static List<Row<?, ?, ?>> all() {
        List<Row<?, ?, ?>> rows = new ArrayList<>();
        Subject.all().forEach(subject -> rows.addAll(of(subject)));
        return rows;
    }

    private static <C, E, V> List<Row<C, E, V>> of(Subject<C, E, V> subject) {
        return subject.features().stream()
                .flatMap(
                        feature -> subject.lengths(feature).stream().map(length -> new Row<>(subject, feature, length)))
                .toList();
    }

    @SuppressWarnings("UnusedException")
    static Row<?, ?, ?> named(String name) {
        try {
            return all().stream()
                    .filter(row -> row.name().equals(name))
                    .findFirst()
                    .orElseThrow();
        } catch (LinkageError e) {
            // With the error as its cause, this would pass for a feature that the release lacks.
            throw new IllegalStateException("the list of features does not load on this release: " + e);
        }
    }

    /** Returns what {@code --only} looks in, such as "Skull, usual: A served move". */
    String name() {
        return subject.name() + ", " + length.name().toLowerCase(Locale.ROOT) + ": " + feature.title();
    }

    Work work(Path recordings) {
        return feature.work().apply(new Recording<>(subject, length, recordings));
    }
}
