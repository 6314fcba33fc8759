package dev.facedown.barbarossa.internal.state;

import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.table.Seat;

/**
 * One player's markers on the board. The public {@code BarbarossaView.Player} wraps it.
 *
 * @param exit 1 for the first player to resign, 2 for the next, and 0 for a player who is in
 */
public record PlayerData(Seat seat, int score, int gems, int stones, int tile, int exit) {

    public boolean isIn() {
        return exit == 0;
    }

    public BarbarossaView.Status status() {
        return isIn() ? BarbarossaView.Status.IN : BarbarossaView.Status.RESIGNED;
    }

    PlayerData withScore(int score) {
        return new PlayerData(seat, score, gems, stones, tile, exit);
    }

    PlayerData withGems(int gems) {
        return new PlayerData(seat, score, gems, stones, tile, exit);
    }

    PlayerData withStones(int stones) {
        return new PlayerData(seat, score, gems, stones, tile, exit);
    }

    PlayerData withTile(int tile) {
        return new PlayerData(seat, score, gems, stones, tile, exit);
    }

    PlayerData withExit(int exit) {
        return new PlayerData(seat, score, gems, stones, tile, exit);
    }

    @Override
    public String toString() {
        return "Player[" + seat + ", " + status() + ", score=" + score + ", gems=" + gems + ", stones=" + stones
                + ", tile=" + tile + "]";
    }
}
