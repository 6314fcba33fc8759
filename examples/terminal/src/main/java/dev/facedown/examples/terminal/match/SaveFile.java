package dev.facedown.examples.terminal.match;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.SYNC;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Where a game is saved. It replaces only a file that this game was resumed from or has been saved to. */
final class SaveFile {
    private final String game;
    private final SavedGame.Players players;
    private final Set<Path> own = new HashSet<>();
    private Optional<Path> latest;

    SaveFile(String game, SavedGame.Players players, Optional<Path> resumedFrom) {
        this.game = game;
        this.players = players;
        latest = resumedFrom;
        resumedFrom.ifPresent(file -> own.add(whole(file)));
    }

    /** Returns the file last used, or else a name that is free. */
    Path usual() {
        return latest.orElseGet(() -> IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> Path.of(game + (number == 1 ? "" : "-" + number) + ".save"))
                .filter(file -> !Files.exists(file))
                .findFirst()
                .orElseThrow());
    }

    /** Writes a draft and then renames it, so that a full disk cannot spoil the earlier save. */
    void write(Path file, String save) throws IOException {
        Path target = whole(file);
        Path draft = Files.createTempFile(target.resolveSibling("."), game, ".draft");
        try {
            Files.writeString(draft, players.line() + save, SYNC);
            if (own.contains(target)) {
                Files.move(draft, target, ATOMIC_MOVE);
            } else {
                Files.move(draft, target);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
        own.add(target);
        latest = Optional.of(file);
    }

    private static Path whole(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
