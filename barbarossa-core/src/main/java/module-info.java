/** The clay riddle game Barbarossa: its rules, its JSON, its narrator, its topics and its bots. */
module dev.facedown.barbarossa {
    requires transitive dev.facedown.table;
    requires static org.jspecify;

    exports dev.facedown.barbarossa;
    exports dev.facedown.barbarossa.bot;

    provides dev.facedown.table.GameType with
            dev.facedown.barbarossa.internal.type.BarbarossaType;
}
