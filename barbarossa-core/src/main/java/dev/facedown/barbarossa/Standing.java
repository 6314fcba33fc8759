package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.state.PlayerData;
import dev.facedown.table.Seat;

/** The one kind of {@link BarbarossaView.Player}. A sealed interface needs it in its own package. */
record Standing(PlayerData data) implements BarbarossaView.Player {

    @Override
    public Seat seat() {
        return data.seat();
    }

    @Override
    public BarbarossaView.Status status() {
        return data.status();
    }

    @Override
    public int score() {
        return data.score();
    }

    @Override
    public int gems() {
        return data.gems();
    }

    @Override
    public int stones() {
        return data.stones();
    }

    @Override
    public int tile() {
        return data.tile();
    }

    @Override
    public String toString() {
        return data.toString();
    }
}
