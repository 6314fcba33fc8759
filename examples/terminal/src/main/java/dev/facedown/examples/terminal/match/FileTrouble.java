package dev.facedown.examples.terminal.match;

import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.table.SaveException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Map;

/** Says why a game could not be saved or resumed. */
public final class FileTrouble {
    private static final Map<Class<?>, String> KEYS = Map.of(
            FileAlreadyExistsException.class, "file.taken",
            NoSuchFileException.class, "file.missing",
            AccessDeniedException.class, "file.denied",
            InvalidPathException.class, "file.badName");

    private FileTrouble() {}

    /** Returns the cause in the player's language, or for a rare one such as a full disk in the system's words. */
    public static String explain(Exception failure, Language language) {
        if (failure instanceof SaveException damage) {
            String key = "file." + damage.code();
            return language.say(language.keys().contains(key) ? key : "file.damaged", damage.line());
        } else if (failure instanceof FileRefusal refusal) {
            return refusal.in(language);
        } else if (failure instanceof CharacterCodingException) {
            return language.say("file.notText");
        } else if (KEYS.containsKey(failure.getClass())) {
            return language.say(KEYS.get(failure.getClass()));
        }
        return String.valueOf(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
    }
}
