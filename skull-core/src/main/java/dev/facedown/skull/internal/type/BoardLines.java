package dev.facedown.skull.internal.type;

import static dev.facedown.table.game.BundleWording.listed;
import static dev.facedown.table.game.BundleWording.named;
import static dev.facedown.table.game.BundleWording.winners;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.skull.SkullView.Status;
import dev.facedown.skull.internal.narration.DiscKeys;
import dev.facedown.table.Message;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A view in short lines: the round, and then each player with what the viewer knows of their discs. */
final class BoardLines {
    private static final DiscKeys DISC = new DiscKeys("skull.boardLine.disc");

    private final SkullView view;
    private final List<Message> lines = new ArrayList<>();

    private BoardLines(SkullView view) {
        this.view = view;
    }

    static List<Message> of(SkullView view) {
        BoardLines board = new BoardLines(view);
        board.lines.add(Message.of(
                "skull.boardLine.round",
                view.round(),
                view.discsOnMats(),
                view.rules().winsNeeded()));
        board.lines.add(board.progress());
        for (Player player : view.seats()) {
            board.addPlayer(player);
        }
        return List.copyOf(board.lines);
    }

    private Message progress() {
        if (view.isOver()) {
            return winners(view.outcome().orElseThrow(), view.viewer());
        } else if (view.highBidder().isEmpty()) {
            return Message.of("skull.boardLine.starter", name(view.starter()));
        }
        Object bidder = name(view.highBidder().get());
        if (view.phase() == Phase.BIDDING) {
            return Message.of("skull.boardLine.highBid", bidder, view.highBid());
        }
        return view.phase() == Phase.FLIPPING
                ? Message.of("skull.boardLine.challenge", bidder, view.highBid(), Prompts.flipped(view))
                : Message.of("skull.boardLine.failed", bidder);
    }

    private void addPlayer(Player player) {
        lines.add(Message.of("skull.boardLine.player", name(player.seat()), standing(player)));
        if (player.hasLastChance()) {
            lines.add(Message.of("skull.boardLine.lastChance"));
        }
        addMat(player);
        if (player.seat().equals(view.viewer()) && player.status() == Status.IN) {
            lines.add(
                    view.hand().isEmpty()
                            ? Message.of("skull.boardLine.hand.empty")
                            : Message.of("skull.boardLine.hand", discs(view.hand())));
            if (!view.lost().isEmpty()) {
                lines.add(Message.of("skull.boardLine.lost", discs(view.lost())));
            }
        }
    }

    private static Message standing(Player player) {
        boolean in = player.status() == Status.IN;
        List<Message> items = new ArrayList<>(List.of(Message.of("skull.boardLine.player.wins", player.wins())));
        items.add(
                in
                        ? Message.of("skull.boardLine.player.discs", player.discs())
                        : Message.of(
                                player.status() == Status.RESIGNED
                                        ? "skull.boardLine.player.resigned"
                                        : "skull.boardLine.player.eliminated"));
        if (player.placed() > 0) {
            items.add(Message.of("skull.boardLine.player.placed", player.placed()));
        }
        if (in && player.bid() > 0) {
            items.add(Message.of("skull.boardLine.player.bid", player.bid()));
        }
        if (in && player.hasPassed()) {
            items.add(Message.of("skull.boardLine.player.passed"));
        }
        return listed(items);
    }

    /** Lists a stack from the top, as it is flipped, if the viewer knows any of its faces. */
    private void addMat(Player player) {
        List<Optional<Disc>> stack = player.stack();
        List<Message> discs = new ArrayList<>();
        boolean anyKnown = false;
        for (int depth = 0; depth < stack.size(); depth++) {
            Optional<Disc> face = stack.get(stack.size() - 1 - depth);
            Message disc = face.isPresent() ? disc(face.get()) : Message.of("skull.boardLine.disc.hidden");
            discs.add(depth < player.flipped() ? Message.of("skull.boardLine.disc.flipped", disc) : disc);
            anyKnown |= face.isPresent();
        }
        if (anyKnown) {
            lines.add(Message.of("skull.boardLine.mat", listed(discs)));
        }
    }

    private static Message discs(List<Disc> faces) {
        List<Message> discs = new ArrayList<>();
        for (Disc face : faces) {
            discs.add(disc(face));
        }
        return listed(discs);
    }

    private static Message disc(Disc disc) {
        return Message.of(DISC.of(disc));
    }

    private Object name(Seat seat) {
        return named(seat, view.viewer());
    }
}
