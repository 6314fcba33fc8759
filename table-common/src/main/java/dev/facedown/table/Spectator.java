package dev.facedown.table;

import com.fasterxml.jackson.annotation.JsonValue;

enum Spectator implements Viewer {
    INSTANCE;

    @JsonValue
    @Override
    public String toString() {
        return "spectator";
    }
}
