/** Tables, durable hosting and JSON for Facedown's games. This module contains no game of its own. */
@SuppressWarnings("module") // Jackson need not be there.
module dev.facedown.table {
    requires static com.fasterxml.jackson.annotation;
    requires static java.sql;
    requires static org.jspecify;
    requires static org.slf4j;

    exports dev.facedown.table;
    exports dev.facedown.table.game;
    exports dev.facedown.table.host;
    exports dev.facedown.table.json;

    // Jackson calls the private methods that give it our JSON.
    opens dev.facedown.table to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.facedown.table.game to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.facedown.table.host to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.facedown.table.json to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens dev.facedown.table.internal.history to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;

    uses dev.facedown.table.GameType;
}
