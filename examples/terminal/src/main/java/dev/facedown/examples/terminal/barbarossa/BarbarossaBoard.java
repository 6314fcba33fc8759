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
                .row(say("Your sculpture ", "あなたの作品") + (sculpture + 1), topic)
                .row(question ? say("The question", "質問") : say("The guess", "解答"), AnsiStyle.BOLD.apply(text))
                .lines()));
    }

    private List<String> withHeading(List<List<String>> parts) {
        List<String> lines = new ArrayList<>(List.of(Grid.heading(phase())));
        for (List<String> part : parts) {
            if (lines.size() > 1 && !part.isEmpty()) {
                lines.add("");
            }
            lines.addAll(part);
        }
        return lines;
    }

    private String phase() {
        String whose = view.curser()
                .map(seat -> seating.name(seat) + say("'s curse: ", "の割り込み: "))
                .or(() -> view.active().map(seat -> seating.name(seat) + say("'s turn: ", "の手番: ")))
                .orElse("");
        int made = view.riddles().size();
        return whose
                + switch (view.phase()) {
                    case SCULPTING ->
                        view.sculpturesLeft() == 0
                                ? say("Sculpting", "作品づくり")
                                : say("Your sculpture ", "作品づくり ")
                                        + (made + 1)
                                        + say(" of ", "/")
                                        + view.sculpturesEach();
                    case MOVING -> say("move", "駒を進める");
                    case LETTER -> say("the letter dwarf", "文字ドワーフ");
                    case STEP_ONE -> say("step 1, questions until a no", "ステップ1（「いいえ」が出るまで質問）");
                    case STEP_TWO -> say("step 2, questions until a no, or one guess", "ステップ2（質問を続けるか、1回解答）");
                    case ANSWERING -> say("a question to answer", "質問に答える");
                    case JUDGING -> say("a guess to judge", "解答を判定する");
                    case CURSING -> say("what the stone buys", "呪い石の使い道");
                    case CURSE_AGAIN -> say("another stone?", "もう1個使いますか");
                    case OVER -> say("The game is over", "ゲーム終了");
                };
    }

    private List<String> ring() {
        List<Tile> ring = view.rules().ring();
        Grid grid = new Grid();
        for (int first = 1; first <= ring.size(); first += TILES_IN_A_ROW) {
            List<String> tiles = new ArrayList<>(List.of(AnsiStyle.FAINT.apply(say("Ring", "タイル"))));
            List<String> pawns = new ArrayList<>(List.of(AnsiStyle.FAINT.apply(say("Pawns", "駒"))));
            for (int tile = first; tile < first + TILES_IN_A_ROW && tile <= ring.size(); tile++) {
                tiles.add("[" + tile + " " + name(ring.get(tile - 1), seating.language()) + "]");
                pawns.add(" " + pawnsOn(tile));
            }
            grid.row(tiles.toArray(String[]::new)).row(pawns.toArray(String[]::new));
        }
        return grid.lines();
    }

    static String name(Tile tile, Language language) {
        return switch (tile) {
            case QUESTION -> language.say("?", "？");
            case GEM -> language.say("gem", "宝石");
            case DRAGON -> language.say("dragon", "竜");
            case DWARF -> language.say("dwarf", "ドワーフ");
            case GHOST -> language.say("ghost", "幽霊");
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
        String ends = view.rules().floor() + say(" to ", "〜") + view.rules().goal();
        Grid grid = new Grid().header("", "", say("Gems", "宝石"), say("Stones", "呪い石"), say("Score", "得点"), ends);
        for (Player player : view.seats()) {
            grid.row(
                    view.awaiting().contains(player.seat()) ? ">" : " ",
                    seating.label(player.seat(), view.viewer()),
                    "" + player.gems(),
                    "" + player.stones(),
                    "" + player.score(),
                    player.status() == BarbarossaView.Status.IN ? scoreBar(player.score()) : say("resigned", "投了"));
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
        return Grid.wrapped("  " + AnsiStyle.FAINT.apply(say("Pegs, for the maker", "ペグ（作者の得点）")) + "  ", pegs, " ");
    }

    private List<String> stage() {
        List<Sculpture> shown = view.sculptures().stream()
                .filter(sculpture -> sculpture.isOnStage() || view.isOver())
                .toList();
        Notebook notebook = new Notebook(view, seating);
        Grid grid = new Grid()
                .header(
                        say("No.", "作品"),
                        say("Maker", "作者"),
                        say("Pegs", "ペグ"),
                        view.isOver() ? say("Topic", "お題") : say("Shape", "形"));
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

    private String say(String english, String japanese) {
        return seating.language().say(english, japanese);
    }
}
