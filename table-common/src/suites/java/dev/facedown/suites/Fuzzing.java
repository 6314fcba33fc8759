package dev.facedown.suites;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.facedown.table.JsonException;
import dev.facedown.table.Seat;
import dev.facedown.testkit.internal.Playthrough;
import java.nio.file.Path;
import java.util.List;

/** Jazzer's target for a game: its JSON readers, or with {@code -Dfuzz=restore} its saves. */
public final class Fuzzing<C, E, V> {
    private static final String TARGET = System.getProperty("fuzz", "json");

    private final Subject<C, E, V> subject;

    /** Leaves pieces of real games in the working folder, which is the corpus that Jazzer starts from. */
    public Fuzzing(Subject<C, E, V> subject) {
        this.subject = subject;
        for (int seed = 0; seed < 30; seed++) {
            Playthrough<C, E, V> game = new Playthrough<>(subject, seed);
            int version = Math.min(game.turns.size() - 1, seed * 2);
            C command = game.turns.get(version).command();
            List<String> inputs = TARGET.equals("restore")
                    ? List.of(String.join(
                            "\n", game.table.save().lines().limit(version + 2).toList()))
                    : List.of(
                            game.table.rules(),
                            subject.json().writeCommand(command == null ? subject.resign() : command),
                            subject.json()
                                    .writeView(game.table
                                            .updateAt(Seat.of(0), version)
                                            .view()),
                            subject.json().writeUpdate(game.table.updateAt(Seat.of(1), version)),
                            subject.json().writeResult(game.table.timeOut(Seat.of(0), Long.MAX_VALUE)));
            for (int i = 0; i < inputs.size(); i++) {
                Golden.write(Path.of("seed-" + seed + "-" + i), inputs.get(i));
            }
        }
    }

    public void test(byte[] input) {
        String text = new String(input, UTF_8);
        if (!TARGET.equals("restore")) {
            JsonContract.assertReadOrRefused(subject, text);
            return;
        }
        SaveContract.assertOpensOrIsRefused(subject, text);
        String forged;
        try {
            // A fuzzer cannot guess a checksum, so it would never get past one.
            forged = Forgery.withFreshChecksums(text.lines().toList());
        } catch (JsonException notJson) {
            return;
        }
        SaveContract.assertOpensOrIsRefused(subject, forged);
    }
}
