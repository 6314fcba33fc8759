/**
 * The clay riddle game Barbarossa: its rules, JSON format, narration, topic lists and bots.
 *
 * <p>Start with the package {@link dev.facedown.barbarossa}, which has the game itself. The package
 * {@link dev.facedown.barbarossa.bot} has computer opponents and lists of things to sculpt.
 */
@SuppressWarnings("module") // Jackson need not be there.
module dev.facedown.barbarossa {
    requires transitive dev.facedown.table;
    requires static com.fasterxml.jackson.annotation;
    requires static org.jspecify;

    exports dev.facedown.barbarossa;
    exports dev.facedown.barbarossa.bot;

    // Jackson calls the private methods that give it our JSON.
    opens dev.facedown.barbarossa to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;

    provides dev.facedown.table.GameType with
            dev.facedown.barbarossa.internal.type.BarbarossaType;
}
