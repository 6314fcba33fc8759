package dev.facedown.skull.internal.state;

import dev.facedown.skull.Disc;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one viewer knows: the public board, and their own secrets. It has no reference to anyone else's. */
public final class View {

    private final Board board;
    private final Viewer viewer;
    private final Secrets secrets;

    View(Board board, Viewer viewer, Secrets secrets) {
        this.board = board;
        this.viewer = viewer;
        this.secrets = secrets;
    }

    public Board board() {
        return board;
    }

    public Viewer viewer() {
        return viewer;
    }

    public Secrets secrets() {
        return secrets;
    }

    public Discs hand() {
        return viewer instanceof Seat seat ? secrets.hand(board, seat) : Discs.NONE;
    }

    /** Returns the discs that the viewer owns, in hand or on the mat. */
    public Discs owned() {
        return viewer instanceof Seat seat ? secrets.owned(board, seat) : Discs.NONE;
    }

    /** Returns the discs that the viewer has lost, in the order lost. */
    public List<Disc> lost() {
        Disc[] lost = new Disc[viewer instanceof Seat seat ? Board.DISCS_EACH - board.discs(seat) : 0];
        Arrays.setAll(lost, secrets::faceOfLoss);
        return List.of(lost);
    }

    /** Returns a player's stack from the bottom up, each disc with its face if the viewer knows it. */
    public List<Optional<Disc>> stack(Seat owner) {
        return IntStream.rangeClosed(1, board.placed(owner))
                .mapToObj(height -> faceAt(owner, height))
                .toList();
    }

    Optional<Disc> faceAt(Seat owner, int height) {
        if (owner.equals(viewer)) {
            return Optional.of(secrets.faceAt(board, owner, height));
        } else if (board.isLastChanceAt(owner, height)) {
            return Optional.of(Disc.LAST_CHANCE);
        } else if (height <= board.faceDown(owner)) {
            return Optional.empty();
        }
        // A skull stops the challenge, so it is the last disc flipped.
        boolean skull = owner.equals(board.mats.skullOwner()) && height == board.faceDown(owner) + 1;
        return Optional.of(skull ? Disc.SKULL : Disc.FLOWER);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof View that
                && viewer.equals(that.viewer)
                && secrets.code() == that.secrets.code()
                && board.equals(that.board);
    }

    /** Leaves out the secrets: they have so few values that trying each against a hash would find the right one. */
    @Override
    public int hashCode() {
        return 31 * board.hashCode() + (viewer instanceof Seat seat ? seat.index() : -1);
    }
}
