package dev.facedown.barbarossa.internal.type;

import static dev.facedown.table.game.BundleWording.listed;
import static dev.facedown.table.game.BundleWording.named;

import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.BarbarossaView.Player;
import dev.facedown.barbarossa.BarbarossaView.Status;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.Sculpture;
import dev.facedown.barbarossa.Tile;
import dev.facedown.barbarossa.internal.narration.EventWording;
import dev.facedown.barbarossa.internal.narration.Phrases;
import dev.facedown.table.Message;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;

/** A view in short lines: the turn, the players, the ring and the pegs, and then {@link SculptureLines}. */
final class BoardLines {
    private static final int TILES_IN_A_LINE = 6;
    private static final int MOST_TILES = 18;
    private static final int NEXT_PEGS = 3;

    private final BarbarossaView view;
    private final List<Tile> ring;
    private final List<Message> lines = new ArrayList<>();

    private BoardLines(BarbarossaView view) {
        this.view = view;
        this.ring = view.rules().ring();
    }

    static List<Message> of(BarbarossaView view) {
        BoardLines board = new BoardLines(view);
        board.lines.add(board.heading());
        for (Player player : view.seats()) {
            board.addPlayer(player);
        }
        if (!view.isOver()) {
            board.addRing();
            board.addGoalAndPegs();
        }
        for (Sculpture sculpture : view.sculptures()) {
            if (sculpture.isOnStage() || view.isOver()) {
                board.lines.addAll(SculptureLines.of(view, sculpture));
            }
        }
        return List.copyOf(board.lines);
    }

    private Message heading() {
        if (view.isOver()) {
            return EventWording.result(view.outcome().orElseThrow(), view.viewer());
        } else if (view.phase() == Phase.SCULPTING) {
            return Message.of(
                    "barbarossa.boardLine.sculpting", view.sculptures().size(), view.sculpturesEach());
        }
        Object active = named(view.active().orElseThrow(), view.viewer());
        return view.curser().isPresent()
                ? Message.of(
                        "barbarossa.boardLine.turn.cursed",
                        active,
                        named(view.curser().get(), view.viewer()))
                : Message.of("barbarossa.boardLine.turn", active);
    }

    private void addPlayer(Player player) {
        List<Message> items = new ArrayList<>(List.of(Message.of("barbarossa.boardLine.player.score", player.score())));
        if (player.status() == Status.RESIGNED) {
            items.add(Message.of("barbarossa.boardLine.player.resigned"));
        } else if (!view.isOver()) {
            if (view.rules().maxGems() > 0) {
                items.add(Message.of("barbarossa.boardLine.player.gems", player.gems()));
            }
            if (view.rules().curseStones() > 0) {
                items.add(Message.of("barbarossa.boardLine.player.stones", player.stones()));
            }
            items.add(Message.of("barbarossa.boardLine.player.tile", player.tile()));
        }
        lines.add(Message.of("barbarossa.boardLine.player", named(player.seat(), view.viewer()), listed(items)));
    }

    /** Of a ring that is too long to list, the tiles ahead of the pawn matter. */
    private void addRing() {
        int first = ring.size() <= MOST_TILES ? 0 : pawn();
        List<Message> tiles = new ArrayList<>();
        for (int step = 0; step < Math.min(ring.size(), MOST_TILES); step++) {
            int index = (first + step) % ring.size();
            tiles.add(Message.of("barbarossa.boardLine.tiles.item", index + 1, Phrases.tile(ring.get(index))));
        }
        for (int from = 0; from < tiles.size(); from += TILES_IN_A_LINE) {
            lines.add(Message.of(
                    "barbarossa.boardLine.tiles",
                    listed(tiles.subList(from, Math.min(tiles.size(), from + TILES_IN_A_LINE)))));
        }
        if (view.choice(Choice.Type.SPEND_GEMS).isPresent()) {
            int distance = 1;
            while (ring.get((pawn() + distance - 1) % ring.size()) != Tile.QUESTION) {
                distance++;
            }
            lines.add(Message.of("barbarossa.boardLine.questionAhead", distance));
        }
    }

    /** Returns the number of the viewer's tile, from 1. A spectator follows the player whose turn it is. */
    private int pawn() {
        Seat followed = view.viewer() instanceof Seat own ? own : view.active().orElse(Seat.of(0));
        return view.seat(followed).tile();
    }

    private void addGoalAndPegs() {
        int left = view.pegTable().size() - view.pegsUsed();
        List<Integer> next = view.pegTable().subList(view.pegsUsed(), view.pegsUsed() + Math.min(left, NEXT_PEGS));
        List<Message> points = new ArrayList<>();
        for (int peg : next) {
            points.add(Phrases.points(peg));
        }
        int goal = view.rules().goal();
        lines.add(
                Phrases.allZero(next)
                        ? Message.of("barbarossa.boardLine.goal.noPoints", goal, left)
                        : Message.of("barbarossa.boardLine.goal", goal, left, listed(points)));
    }
}
