package dev.facedown.table;

enum Spectator implements Viewer {
    INSTANCE;

    @Override
    public String toString() {
        return "spectator";
    }
}
