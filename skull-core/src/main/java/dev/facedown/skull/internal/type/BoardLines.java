package dev.facedown.skull.internal.type;

import static dev.facedown.table.game.BundleWording.listed;
import static dev.facedown.table.game.BundleWording.named;
import static dev.facedown.table.game.BundleWording.winners;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.skull.SkullView.Status;
import dev.facedown.skull.internal.narration.Labels;
import dev.facedown.table.Message;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A view in short lines: the round, and then each player with what the viewer knows of their discs. */
final class BoardLines {
    private final SkullView view;
    private final List<Message> lines = new ArrayList<>();

    private BoardLines(SkullView view) {
        this.view = view;
    }

    static List<Message> of(SkullView view) {
        BoardLines board = new BoardLines(view);
        board.lines.add(
                text("round", view.round(), view.discsOnMats(), view.rules().winsNeeded()));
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
            return text("starter", name(view.starter()));
        }
        Object bidder = name(view.highBidder().get());
        if (view.phase() == Phase.BIDDING) {
            return text("highBid", bidder, view.highBid());
        }
        return view.phase() == Phase.FLIPPING
                ? text("challenge", bidder, view.highBid(), Prompts.flipped(view))
                : text("failed", bidder);
    }

    private void addPlayer(Player player) {
        lines.add(text("player", name(player.seat()), standing(player)));
        if (player.hasLastChance()) {
            lines.add(text("lastChance"));
        }
        addMat(player);
        if (player.seat().equals(view.viewer()) && player.status() == Status.IN) {
            lines.add(view.hand().isEmpty() ? text("hand.empty") : text("hand", discs(view.hand())));
            if (!view.lost().isEmpty()) {
                lines.add(text("lost", discs(view.lost())));
            }
        }
    }

    private static Message standing(Player player) {
        boolean in = player.status() == Status.IN;
        List<Message> items = new ArrayList<>(List.of(text("player.wins", player.wins())));
        items.add(
                in
                        ? text("player.discs", player.discs())
                        : text(player.status() == Status.RESIGNED ? "player.resigned" : "player.eliminated"));
        if (player.placed() > 0) {
            items.add(text("player.placed", player.placed()));
        }
        if (in && player.bid() > 0) {
            items.add(text("player.bid", player.bid()));
        }
        if (in && player.hasPassed()) {
            items.add(text("player.passed"));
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
            Message disc = face.isPresent() ? disc(face.get()) : text("disc.hidden");
            discs.add(depth < player.flipped() ? text("disc.flipped", disc) : disc);
            anyKnown |= face.isPresent();
        }
        if (anyKnown) {
            lines.add(text("mat", listed(discs)));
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
        return text("disc" + Labels.face(disc));
    }

    private Object name(Seat seat) {
        return named(seat, view.viewer());
    }

    private static Message text(String key, Object... arguments) {
        return Message.of("skull.boardLine." + key, arguments);
    }
}
