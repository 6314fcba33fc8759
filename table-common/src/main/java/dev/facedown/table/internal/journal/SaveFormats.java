package dev.facedown.table.internal.journal;

import dev.facedown.table.internal.history.GameDefinition;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Json;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Which format a save has: the first, unless its rules set an option that a later release of the game added. So an
 * earlier release opens every save that it can play, and refuses the rest as newer, not as damaged.
 */
public final class SaveFormats {

    static final int FIRST = 1;

    /** Higher numbers are kept for changes to the journal itself. */
    private static final int LAST_FOR_OPTIONS = 99;

    private SaveFormats() {}

    /** Checks the game's option formats before play begins, since failing at the first save would lose the game. */
    public static void requireValid(GameDefinition<?, ?, ?> game) {
        game.optionFormats().forEach((option, format) -> {
            if (format <= FIRST || format > LAST_FOR_OPTIONS) {
                throw new IllegalStateException(
                        "the save format of the option " + option + " must be from 2 to " + LAST_FOR_OPTIONS);
            }
        });
    }

    /** Returns the format in which a game with these rules is saved. */
    static int neededFor(Json rules, GameDefinition<?, ?, ?> game) {
        return highest(game, option -> isSet(option, rules));
    }

    /** Returns the highest format that this release of the game reads. */
    static int newest(GameDefinition<?, ?, ?> game) {
        return highest(game, option -> true);
    }

    private static int highest(GameDefinition<?, ?, ?> game, Predicate<String> counts) {
        int highest = FIRST;
        for (Map.Entry<String, Integer> option : game.optionFormats().entrySet()) {
            if (counts.test(option.getKey())) {
                highest = Math.max(highest, option.getValue());
            }
        }
        return highest;
    }

    private static boolean isSet(String option, Json rules) {
        return Codecs.<Optional<Json>>object("Rules", f -> f.optional(option, Codecs.JSON, value -> value))
                .readKnown(rules)
                .isPresent();
    }
}
