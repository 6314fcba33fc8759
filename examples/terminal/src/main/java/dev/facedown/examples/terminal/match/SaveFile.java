package dev.facedown.examples.terminal.match;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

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
                .filter(file -> !Files.exists(file, NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow());
    }

    /** Checks and replaces the file under one lock, so that no other terminal can save in between. */
    void write(Path file, String save) throws IOException {
        SavedGame.requireAPlaceForAFile(file);
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        try (SaveFolder folder = SaveFolder.lockAround(target)) {
            if (Files.exists(target, NOFOLLOW_LINKS) && !holdsTheStartOf(save, target)) {
                throw new FileAlreadyExistsException(file.toString());
            }
            folder.replace(target, players.line() + save);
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
