package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.BarbarossaView.Player;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.Sculpture;
import dev.facedown.barbarossa.Tile;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Draws the ring, the score track, the pegs and the stage as one viewer sees them. */
record BarbarossaBoard(BarbarossaView view, Seating seating) {
    private static final int TILES_IN_A_ROW = 6;
    private static final int TRACK_STEPS = 31;

    List<String> whole() {
        return withHeading(List.of(ring(), track(), pegs(), stage()));
    }

    /** Draws only what the current decision needs, so that the latest events do not scroll out of sight. */
    List<String> forDecision() {
        Notebook notebook = new Notebook(view, seating);
        return switch (view.phase()) {
            case SCULPTING, CURSE_AGAIN -> withHeading(List.of());
            case MOVING, OVER -> whole();
            case LETTER, STEP_ONE, STEP_TWO, CURSING -> withHeading(List.of(notebook.pages(view.targets())));
            case ANSWERING ->
                view.waitingQuestion()
                        .map(asked -> pendingForMaker(asked.sculpture(), asked.text()))
                        .orElseThrow();
            case JUDGING ->
                view.waitingGuess()
                        .map(guess ->
                                pendingForMaker(guess.sculpture(), guess.text().orElse("")))
                        .orElseThrow();
        };
    }

    private List<String> pendingForMaker(int sculpture, String text) {
        String topic = view.riddle(sculpture).map(Riddle::topic).orElse("");
        boolean question = view.waitingQuestion().isPresent();
        return withHeading(List.of(new Grid()
                .row(say("barbarossa.board.yourSculpture", sculpture + 1), topic)
                .row(
                        question ? say("barbarossa.board.question") : say("barbarossa.board.guess"),
                        AnsiStyle.BOLD.apply(text))
                .lines()));
    }

    private List<String> withHeading(List<List<String>> parts) {
        List<String> lines = new ArrayList<>(List.of(Grid.heading(title())));
        for (List<String> part : parts) {
            if (lines.size() > 1 && !part.isEmpty()) {
                lines.add("");
            }
            lines.addAll(part);
        }
        return lines;
    }

    private String title() {
        return view.curser()
                .map(seat -> say("barbarossa.heading.curse", seating.name(seat), phase()))
                .or(() -> view.active().map(seat -> say("barbarossa.heading.turn", seating.name(seat), phase())))
                .orElseGet(this::phase);
    }

    private String phase() {
        return switch (view.phase()) {
            case SCULPTING ->
                view.sculpturesLeft() == 0
                        ? say("barbarossa.phase.sculpting")
                        : say("barbarossa.phase.sculpting.you", view.riddles().size() + 1, view.sculpturesEach());
            case MOVING -> say("barbarossa.phase.moving");
            case LETTER -> say("barbarossa.phase.letter");
            case STEP_ONE -> say("barbarossa.phase.stepOne");
            case STEP_TWO -> say("barbarossa.phase.stepTwo");
            case ANSWERING -> say("barbarossa.phase.answering");
            case JUDGING -> say("barbarossa.phase.judging");
            case CURSING -> say("barbarossa.phase.cursing");
            case CURSE_AGAIN -> say("barbarossa.phase.curseAgain");
            case OVER -> say("barbarossa.phase.over");
        };
    }

    /** Long names, or many pawns on one tile, leave room for only half a row. */
    private List<String> ring() {
        List<String> wide = ring(TILES_IN_A_ROW);
        return Grid.fits(wide) ? wide : ring(TILES_IN_A_ROW / 2);
    }

    private List<String> ring(int tilesInARow) {
        List<Tile> ring = view.rules().ring();
        Grid grid = new Grid();
        for (int first = 1; first <= ring.size(); first += tilesInARow) {
            List<String> tiles = new ArrayList<>(List.of(AnsiStyle.FAINT.apply(say("barbarossa.board.ring"))));
            List<String> pawns = new ArrayList<>(List.of(AnsiStyle.FAINT.apply(say("barbarossa.board.pawns"))));
            for (int tile = first; tile < first + tilesInARow && tile <= ring.size(); tile++) {
                tiles.add("[" + tile + " " + name(ring.get(tile - 1), seating.language()) + "]");
                pawns.add(" " + pawnsOn(tile));
            }
            grid.row(tiles.toArray(String[]::new)).row(pawns.toArray(String[]::new));
        }
        return grid.lines();
    }

    static String name(Tile tile, Language language) {
        return switch (tile) {
            case QUESTION -> language.say("barbarossa.tile.question");
            case GEM -> language.say("barbarossa.tile.gem");
            case DRAGON -> language.say("barbarossa.tile.dragon");
            case DWARF -> language.say("barbarossa.tile.dwarf");
            case GHOST -> language.say("barbarossa.tile.ghost");
        };
    }

    private String pawnsOn(int tile) {
        return view.seats().stream()
                .filter(player -> player.tile() == tile && player.status() == BarbarossaView.Status.IN)
                .map(Player::seat)
                .map(seat -> seat.equals(view.viewer())
                        ? AnsiStyle.CYAN.apply("" + Seating.number(seat))
                        : "" + Seating.number(seat))
                .collect(Collectors.joining(","));
    }

    private List<String> track() {
        String ends =
                say("barbarossa.board.track", view.rules().floor(), view.rules().goal());
        Grid grid = new Grid()
                .header(
                        "",
                        "",
                        say("barbarossa.board.gems"),
                        say("barbarossa.board.stones"),
                        say("barbarossa.board.score"),
                        ends);
        for (Player player : view.seats()) {
            grid.row(
                    view.awaiting().contains(player.seat()) ? ">" : " ",
                    seating.label(player.seat(), view.viewer()),
                    "" + player.gems(),
                    "" + player.stones(),
                    "" + player.score(),
                    player.status() == BarbarossaView.Status.IN ? scoreBar(player.score()) : say("seat.resigned"));
        }
        return grid.lines();
    }

    private String scoreBar(int score) {
        long span = (long) view.rules().goal() - view.rules().floor();
        int steps = (int) Math.min(span, TRACK_STEPS);
        int at = (int) (((long) score - view.rules().floor()) * steps / span);
        return "=".repeat(at) + AnsiStyle.BOLD.apply("o") + AnsiStyle.FAINT.apply(".".repeat(steps - at));
    }

    private List<String> pegs() {
        List<String> pegs = new ArrayList<>();
        for (int peg = 0; peg < view.pegTable().size(); peg++) {
            int points = view.pegTable().get(peg);
            String signed = (points > 0 ? "+" : "") + points;
            pegs.add(
                    peg < view.pegsUsed()
                            ? AnsiStyle.FAINT.apply("x")
                            : peg == view.pegsUsed() ? AnsiStyle.BOLD.apply("[" + signed + "]") : signed);
        }
        return Grid.wrapped("  " + AnsiStyle.FAINT.apply(say("barbarossa.board.pegTable")) + "  ", pegs, " ");
    }

    private List<String> stage() {
        List<Sculpture> shown = view.sculptures().stream()
                .filter(sculpture -> sculpture.isOnStage() || view.isOver())
                .toList();
        Notebook notebook = new Notebook(view, seating);
        Grid grid = new Grid()
                .header(
                        say("barbarossa.board.number"),
                        say("barbarossa.board.maker"),
                        say("barbarossa.board.pegs"),
                        view.isOver() ? say("barbarossa.board.topic") : say("barbarossa.board.shape"));
        for (Sculpture sculpture : shown) {
            grid.row(
                    "" + (sculpture.number() + 1),
                    seating.name(sculpture.maker()),
                    sculpture.pegs().isEmpty()
                            ? "-"
                            : "*".repeat(sculpture.pegs().size()),
                    sculpture.topic().orElseGet(() -> notebook.description(sculpture)));
        }
        return shown.isEmpty() ? List.of() : grid.lines();
    }

    private String say(String key, Object... arguments) {
        return seating.language().say(key, arguments);
    }
}
