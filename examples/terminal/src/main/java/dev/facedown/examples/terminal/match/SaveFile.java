package dev.facedown.examples.terminal.match;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.SYNC;

import dev.facedown.table.SaveException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;

/** Where a game is saved. It replaces only an earlier save of the same game, so no move and no other file is lost. */
final class SaveFile {
    private final String game;
    private final SavedGame.Players players;
    private Optional<Path> latest;

    SaveFile(String game, SavedGame.Players players, Optional<Path> resumedFrom) {
        this.game = game;
        this.players = players;
        latest = resumedFrom;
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
        boolean replaces = Files.exists(file);
        if (replaces && !holdsTheStartOf(save, file)) {
            throw new FileAlreadyExistsException(file.toString());
        }
        Path target = replaces ? file.toRealPath() : file.toAbsolutePath();
        Path draft = Files.createTempFile(target.resolveSibling("."), game, ".draft");
        try {
            Files.writeString(draft, players.line() + save, SYNC);
            Files.move(draft, target, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        latest = Optional.of(file);
    }

    private static boolean holdsTheStartOf(String save, Path file) throws IOException {
        try {
            String earlier = SavedGame.read(file).save().text();
            return save.startsWith(earlier.replaceAll("[\\uFEFF\\r]", "").strip());
        } catch (NoSuchFileException | CharacterCodingException | SaveException notASave) {
            return false;
        }
    }
}
