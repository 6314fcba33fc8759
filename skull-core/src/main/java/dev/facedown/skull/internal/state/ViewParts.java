package dev.facedown.skull.internal.state;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.SkullView.Status;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** A view taken apart for JSON. Putting it together again refuses parts that no board could hold. */
public record ViewParts(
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

    /** No rules allow more. */
    private static final int MOST_WINS = 5;

    private static final String SEATS_DO_NOT_FIT = "the seats do not fit the rest of the view";

    /** A disc in a stack, as the viewer sees it. */
    public enum Face {
        FLOWER,
        SKULL,
        LAST_CHANCE,
        HIDDEN;

        static Face of(Optional<Disc> disc) {
            return disc.isEmpty()
                    ? HIDDEN
                    : switch (disc.get()) {
                        case FLOWER -> FLOWER;
                        case SKULL -> SKULL;
                        case LAST_CHANCE -> LAST_CHANCE;
                    };
        }
    }

    /** One player's part of the view. */
    public record Mat(
            Status status,
            int discs,
            int flipped,
            List<Face> stack,
            int wins,
            int bid,
            boolean passed,
            boolean lastChance,
            Optional<Integer> exit) {}

    /** Loops, since streams here took a fifth of the time to write an update. */
    public static List<Mat> mats(View view) {
        Board board = view.board();
        List<Mat> mats = new ArrayList<>(board.players());
        for (Seat seat : SeatSet.all(board.players()).toList()) {
            mats.add(new Mat(
                    board.status(seat),
                    board.discs(seat),
                    board.flipped(seat),
                    faces(view, seat),
                    board.wins(seat),
                    board.bidBy(seat),
                    board.hasPassed(seat),
                    board.holdsLastChance(seat),
                    Optional.of(board.exit(seat)).filter(exit -> exit > 0)));
        }
        return mats;
    }

    private static List<Face> faces(View view, Seat owner) {
        Face[] faces = new Face[view.board().placed(owner)];
        for (int i = 0; i < faces.length; i++) {
            faces[i] = Face.of(view.faceAt(owner, i + 1));
        }
        return List.of(faces);
    }

    public View assemble() {
        Board board = board();
        require(BoardChecks.isPlayable(board), "the phase does not fit the awaited seats and the bids");
        require(outcome.isPresent() == (phase == Phase.OVER), "an outcome goes with the end of the game");
        View view = viewer.map(board::requireSeat)
                .map(seat -> new View(board, seat, secrets(mats.get(seat.index()))))
                .orElseGet(() -> new View(board, Viewer.spectator(), Secrets.IN_HAND));
        require(mats(view).equals(mats) && view.lost().equals(lost), SEATS_DO_NOT_FIT);
        return view;
    }

    private Board board() {
        Board empty = Board.setUp(mats.size(), rules);
        empty.requireSeat(starter);
        skullOwner.ifPresent(empty::requireSeat);
        SeatSet awaited = SeatSet.EMPTY;
        for (Seat seat : awaiting) {
            awaited = awaited.with(empty.requireSeat(seat));
        }
        mats.forEach(this::requireInRange);
        Board board = new Board(standings(), stacks());
        board.round = round;
        board.starter = starter;
        board.phase = phase;
        board.awaitAll(awaited);
        for (BidMade bid : bids) {
            require(bid.count() > board.highBid() && bid.count() <= Board.HIGHEST_BID, "the bids must rise");
            board.bid(board.requireSeat(bid.seat()), bid.count());
        }
        seatsWhere(Mat::passed).toList().forEach(board::pass);
        return board;
    }

    private void requireInRange(Mat mat) {
        int placed = mat.stack().size();
        int held = mat.discs() + (mat.lastChance() ? 1 : 0);
        require(mat.discs() >= 0 && held <= Board.DISCS_EACH && placed <= held, "a seat's discs do not add up");
        require(mat.flipped() >= 0 && mat.flipped() <= placed, "more discs are flipped than placed");
        require(mat.wins() >= 0 && mat.wins() <= MOST_WINS, "a seat's wins are out of range");
        require(mat.exit().orElse(0) >= 0 && mat.exit().orElse(0) < mats.size(), "a seat's exit is out of range");
    }

    private Standings standings() {
        return new Standings(
                rules,
                mats.size(),
                seatsWhere(mat -> mat.status() == Status.IN),
                seatsWhere(mat -> mat.status() == Status.RESIGNED),
                perSeat(mat -> mat.exit().orElse(0)),
                outcome.orElse(null));
    }

    private Mats stacks() {
        List<Seat> holders = seatsWhere(Mat::lastChance).toList();
        Seat holder = holders.isEmpty() ? null : holders.get(0);
        int height = holder == null ? 0 : mats.get(holder.index()).stack().indexOf(Face.LAST_CHANCE) + 1;
        return new Mats(
                perSeat(Mat::discs),
                perSeat(Mat::wins),
                perSeat(mat -> mat.stack().size()),
                perSeat(Mat::flipped),
                skullOwner.orElse(null),
                holder,
                height);
    }

    private SeatSet seatsWhere(Predicate<Mat> test) {
        SeatSet seats = SeatSet.EMPTY;
        for (int seat = 0; seat < mats.size(); seat++) {
            seats = test.test(mats.get(seat)) ? seats.with(Seat.of(seat)) : seats;
        }
        return seats;
    }

    private long perSeat(ToIntFunction<Mat> number) {
        long numbers = 0;
        for (int seat = 0; seat < mats.size(); seat++) {
            numbers = PerSeat.with(numbers, Seat.of(seat), number.applyAsInt(mats.get(seat)));
        }
        return numbers;
    }

    private Secrets secrets(Mat own) {
        require(lost.size() <= Board.DISCS_EACH, SEATS_DO_NOT_FIT);
        if (lost.contains(Disc.SKULL)) {
            return Secrets.lostAs(lost.indexOf(Disc.SKULL));
        }
        return own.stack().contains(Face.SKULL)
                ? Secrets.atHeight(own.stack().indexOf(Face.SKULL) + 1)
                : Secrets.IN_HAND;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
