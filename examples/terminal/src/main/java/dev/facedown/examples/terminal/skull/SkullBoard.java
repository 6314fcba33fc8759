package dev.facedown.examples.terminal.skull;

import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws the mats, stacks and bids as one viewer sees them. */
record SkullBoard(SkullView view, Seating seating) {
    List<String> lines() {
        Grid mats = new Grid()
                .header(
                        "",
                        "",
                        say("skull.board.wins"),
                        say("skull.board.discs"),
                        say("skull.board.bid"),
                        say("skull.board.mat"));
        for (SkullView.Player player : view.seats()) {
            mats.row(
                    view.awaiting().contains(player.seat()) ? ">" : " ",
                    seating.label(player.seat(), view.viewer()),
                    player.wins() + "/" + view.rules().winsNeeded(),
                    player.discs() + (player.hasLastChance() ? "+1" : ""),
                    bid(player),
                    mat(player));
        }
        List<String> lines = new ArrayList<>();
        lines.add(Grid.heading(phase()));
        lines.addAll(mats.lines());
        if (view.viewer() instanceof Seat && !view.isOver()) {
            lines.add("");
            lines.add("  "
                    + say(
                            view.lost().isEmpty() ? "skull.board.hand" : "skull.board.handAndLost",
                            discs(view.hand()),
                            discs(view.lost())));
        }
        return lines;
    }

    private String phase() {
        int flipped = view.seats().stream().mapToInt(SkullView.Player::flipped).sum();
        String key = switch (view.phase()) {
            case OPENING -> "skull.phase.opening";
            case ADDING -> "skull.phase.adding";
            case BIDDING -> "skull.phase.bidding";
            case FLIPPING -> "skull.phase.flipping";
            case PICKING, DISCARDING, NAMING -> "skull.phase.failed";
            case OVER -> "skull.phase.over";
        };
        return say(key, view.round(), view.discsOnMats(), view.highBid(), flipped);
    }

    private String bid(SkullView.Player player) {
        return switch (player.status()) {
            case ELIMINATED -> AnsiStyle.FAINT.apply(say("skull.board.out"));
            case RESIGNED -> AnsiStyle.FAINT.apply(say("seat.resigned"));
            case IN -> {
                if (player.hasPassed()) {
                    yield say("skull.board.passed");
                } else if (player.bid() == 0) {
                    yield "-";
                }
                yield player.bid() == view.highBid()
                        ? AnsiStyle.BOLD.apply(say("skull.board.highBid", player.bid()))
                        : "" + player.bid();
            }
        };
    }

    /** Face-down discs are in brackets, named if the viewer knows them. Flipped ones stand out between stars. */
    private String mat(SkullView.Player player) {
        List<Optional<Disc>> stack = player.stack();
        List<String> discs = new ArrayList<>();
        for (int height = 0; height < stack.size(); height++) {
            boolean flipped = height >= stack.size() - player.flipped();
            discs.add(stack.get(height)
                    .map(disc -> flipped ? AnsiStyle.BOLD.apply("*" + face(disc) + "*") : "[" + face(disc) + "]")
                    .orElse("[?]"));
        }
        return String.join(" ", discs);
    }

    private String discs(List<Disc> discs) {
        return discs.isEmpty()
                ? say("skull.board.noDiscs")
                : seating.language().list(discs.stream().map(this::face).toList());
    }

    private String face(Disc disc) {
        return switch (disc) {
            case FLOWER -> AnsiStyle.GREEN.apply(say("skull.disc.flower"));
            case SKULL -> AnsiStyle.RED.apply(say("skull.disc.skull"));
            case LAST_CHANCE -> AnsiStyle.GREEN.apply(say("skull.disc.lastChance"));
        };
    }

    private String say(String key, Object... arguments) {
        return seating.language().say(key, arguments);
    }
}
