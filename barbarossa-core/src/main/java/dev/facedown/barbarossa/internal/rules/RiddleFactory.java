package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.Riddle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The constructor of {@link Riddle}. Hosts must not reach it, so an entry point hands it to the rules and the codecs.
 */
@FunctionalInterface
public interface RiddleFactory {
    Riddle make(
            int sculpture,
            String topic,
            String reading,
            List<String> letters,
            List<String> synonyms,
            Optional<Locale> language);
}
