/** The table that Facedown's games are played at. It knows no game. */
module dev.facedown.table {
    requires static org.jspecify;
    requires static org.slf4j;

    exports dev.facedown.table;
    exports dev.facedown.table.game;
    exports dev.facedown.table.json;

    uses dev.facedown.table.GameType;
}
