package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.state.PlayerData;
import dev.facedown.table.Seat;

/**
 * The only {@link BarbarossaView.Player}. It is not internal because, on the class path, a sealed type's subclass must
 * be in the same package.
 */
record Standing(PlayerData data) implements BarbarossaView.Player, Part {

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
