package dev.facedown.skull;

import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.SkullView.Status;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;

/** A view taken apart for JSON. Putting it together again refuses parts that no board could hold. */
record ViewParts(
        Optional<Seat> viewer,
        SkullRules rules,
        int round,
        Phase phase,
        Seat starter,
        List<Seat> awaiting,
        List<Mat> mats,
        List<BidMade> bids,
        Optional<Seat> skullOwner,
        List<Disc> lost,
        Optional<Outcome> outcome) {

    enum Face {
        FLOWER,
        SKULL,
        LAST_CHANCE,
        HIDDEN;

        static Face of(Optional<Disc> disc) {
            return disc.map(known -> valueOf(known.name())).orElse(HIDDEN);
        }
    }

    record Mat(
            Status status,
            int discs,
            int flipped,
            List<Face> stack,
            int wins,
            int bid,
            boolean passed,
            boolean lastChance,
            Optional<Integer> exit) {}

    static List<Mat> mats(SkullView view) {
        return view.seats().stream()
                .map(player -> new Mat(
                        player.status(),
                        player.discs(),
                        player.flipped(),
                        player.stack().stream().map(Face::of).toList(),
                        player.wins(),
                        player.bid(),
                        player.hasPassed(),
                        player.hasLastChance(),
                        Optional.of(view.board().exit(player.seat().index())).filter(exit -> exit > 0)))
                .toList();
    }

    SkullView assemble() {
        Board board = new Board(mats.size(), rules);
        board.round = round;
        board.phase = phase;
        board.starter = board.indexOf(starter);
        board.skullOwner = skullOwner.map(board::indexOf).orElse(Board.NOBODY);
        board.outcome = outcome.orElse(null);
        awaiting.forEach(seat -> board.awaited |= SeatSet.of(board.indexOf(seat)));
        for (int seat = 0; seat < board.players; seat++) {
            lay(board, seat, mats.get(seat));
        }
        for (BidMade bid : bids) {
            require(bid.count() > board.auction.bid() && bid.count() <= Menu.MOST_BIDS, "the bids must rise");
            board.auction = board.auction.raised(board.indexOf(bid.seat()), bid.count());
        }
        require(Soundness.isSound(board), "the phase does not fit the awaited seats and the bids");
        require(outcome.isPresent() == (phase == Phase.OVER), "an outcome goes with the end of the game");
        int seat = viewer.map(board::indexOf).orElse(Board.NOBODY);
        SkullView view = new SkullView(board, seat, seat == Board.NOBODY ? Secrets.IN_HAND : secret(mats.get(seat)));
        require(mats(view).equals(mats) && view.lost().equals(lost), "the seats do not fit the rest of the view");
        return view;
    }

    private static void lay(Board board, int seat, Mat mat) {
        int placed = mat.stack().size();
        int held = mat.discs() + (mat.lastChance() ? 1 : 0);
        require(mat.discs() >= 0 && held <= Board.DISCS_EACH && placed <= held, "a seat's discs do not add up");
        require(mat.flipped() >= 0 && mat.flipped() <= placed, "more discs are flipped than placed");
        require(mat.wins() >= 0 && mat.wins() <= SkullRules.MOST_WINS, "a seat's wins are out of range");
        require(mat.exit().orElse(0) >= 0 && mat.exit().orElse(0) < board.players, "a seat's exit is out of range");
        board.discs = PerSeat.with(board.discs, seat, mat.discs());
        board.placed = PerSeat.with(board.placed, seat, placed);
        board.flipped = PerSeat.with(board.flipped, seat, mat.flipped());
        board.wins = PerSeat.with(board.wins, seat, mat.wins());
        board.exits = PerSeat.with(board.exits, seat, mat.exit().orElse(0));
        board.remaining = mat.status() == Status.IN ? board.remaining : SeatSet.without(board.remaining, seat);
        board.resigned |= mat.status() == Status.RESIGNED ? SeatSet.of(seat) : 0;
        board.passed |= mat.passed() ? SeatSet.of(seat) : 0;
        if (mat.lastChance()) {
            board.lastChanceHolder = seat;
            board.lastChanceHeight = mat.stack().indexOf(Face.LAST_CHANCE) + 1;
        }
    }

    private int secret(Mat own) {
        if (lost.contains(Disc.SKULL)) {
            return Secrets.lostAs(lost.indexOf(Disc.SKULL));
        }
        return own.stack().contains(Face.SKULL)
                ? Secrets.atHeight(own.stack().indexOf(Face.SKULL) + 1)
                : Secrets.IN_HAND;
    }

    private static void require(boolean sound, String otherwise) {
        if (!sound) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
