package dev.facedown.barbarossa;

import dev.facedown.table.Seat;

/**
 * One player's markers on the board.
 *
 * @param exit 1 for the first player to resign, 2 for the next, and 0 for a player who is in
 */
record Standing(Seat seat, int score, int gems, int stones, int tile, int exit) implements BarbarossaView.Player {
    @Override
    public BarbarossaView.Status status() {
        return isIn() ? BarbarossaView.Status.IN : BarbarossaView.Status.RESIGNED;
    }

    boolean isIn() {
        return exit == 0;
    }

    Standing withScore(int score) {
        return new Standing(seat, score, gems, stones, tile, exit);
    }

    Standing withGems(int gems) {
        return new Standing(seat, score, gems, stones, tile, exit);
    }

    Standing withStones(int stones) {
        return new Standing(seat, score, gems, stones, tile, exit);
    }

    Standing withTile(int tile) {
        return new Standing(seat, score, gems, stones, tile, exit);
    }

    Standing withExit(int exit) {
        return new Standing(seat, score, gems, stones, tile, exit);
    }

    @Override
    public String toString() {
        return "Player[" + seat + ", " + status() + ", score=" + score + ", gems=" + gems + ", stones=" + stones
                + ", tile=" + tile + "]";
    }
}
