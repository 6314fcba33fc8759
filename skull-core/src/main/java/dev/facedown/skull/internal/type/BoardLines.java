package dev.facedown.skull.internal.type;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.skull.SkullView.Status;
import dev.facedown.skull.internal.narration.EventWording;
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
        board.addRound();
        view.seats().forEach(board::addPlayer);
        return List.copyOf(board.lines);
    }

    private void addRound() {
        lines.add(text("round", view.round(), view.discsOnMats(), view.rules().winsNeeded()));
        lines.add(
                switch (view.phase()) {
                    case OPENING, ADDING -> text("starter", name(view.starter()));
                    case BIDDING -> text("highBid", highBidder(), view.highBid());
                    case FLIPPING -> text("challenge", highBidder(), view.highBid(), flipped());
                    case PICKING, DISCARDING, NAMING -> text("failed", highBidder());
                    case OVER -> EventWording.result(view.outcome().orElseThrow(), view.viewer());
                });
    }

    private Object highBidder() {
        return name(view.highBidder().orElseThrow());
    }

    private int flipped() {
        return view.seats().stream().mapToInt(Player::flipped).sum();
    }

    private void addPlayer(Player player) {
        lines.add(text("player", name(player.seat()), standing(player)));
        if (player.hasLastChance()) {
            lines.add(text("lastChance"));
        }
        if (player.stack().stream().anyMatch(Optional::isPresent)) {
            lines.add(text("mat", mat(player)));
        }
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

    /** Lists a stack from the top, the order in which it is flipped. */
    private static Message mat(Player player) {
        List<Optional<Disc>> stack = player.stack();
        List<Message> discs = new ArrayList<>();
        for (int depth = 0; depth < stack.size(); depth++) {
            Message disc =
                    stack.get(stack.size() - 1 - depth).map(BoardLines::disc).orElse(text("disc.hidden"));
            discs.add(depth < player.flipped() ? text("disc.flipped", disc) : disc);
        }
        return listed(discs);
    }

    private static Message discs(List<Disc> discs) {
        return listed(discs.stream().map(BoardLines::disc).toList());
    }

    private static Message disc(Disc disc) {
        return text("disc" + Labels.face(disc));
    }

    private static Message listed(List<Message> items) {
        return items.stream()
                .reduce((list, next) -> Message.of("table.text.list", list, next))
                .orElseThrow();
    }

    private Object name(Seat seat) {
        return seat.equals(view.viewer()) ? Message.of("table.text.viewer", seat) : seat;
    }

    private static Message text(String key, Object... arguments) {
        return Message.of("skull.boardLine." + key, arguments);
    }
}
