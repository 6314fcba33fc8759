/**
 * The bluffing game Skull: its rules, JSON format, narration and bots.
 *
 * <p>Start with the package {@link dev.facedown.skull}, which has the game itself. The package
 * {@link dev.facedown.skull.bot} has computer opponents and tools for analysis.
 */
@SuppressWarnings("module") // Jackson need not be there.
module dev.facedown.skull {
    requires transitive dev.facedown.table;
    requires static com.fasterxml.jackson.annotation;
    requires static org.jspecify;

    exports dev.facedown.skull;
    exports dev.facedown.skull.bot;

    // Jackson calls the private methods that give it our JSON.
    opens dev.facedown.skull to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;

    provides dev.facedown.table.GameType with
            dev.facedown.skull.internal.type.SkullType;
}
