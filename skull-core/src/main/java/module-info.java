/** The bluffing game Skull: its rules, its JSON, its narrator and its bots. */
module dev.facedown.skull {
    requires transitive dev.facedown.table;
    requires static org.jspecify;

    exports dev.facedown.skull;
    exports dev.facedown.skull.bot;

    provides dev.facedown.table.GameType with
            dev.facedown.skull.internal.type.SkullType;
}
