package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Tile;
import dev.facedown.barbarossa.bot.Topic;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lists how to type each of a view's choices. */
record BarbarossaMoveMenu(BarbarossaView view, Seating seating, SculptDialog sculptDialog) {
    Grid grid() {
        Grid grid = new Grid();
        view.choices().forEach(choice -> add(grid, choice));
        return grid;
    }

    private void add(Grid grid, Choice choice) {
        int n = choice.targets().isEmpty() ? 0 : choice.targets().get(0) + 1;
        switch (choice.type()) {
            case SCULPT -> addTopics(grid);
            case ROLL -> grid.row("r", say("roll the die", "サイコロを振る"));
            case SPEND_GEMS ->
                grid.row(
                        seating.language().range(choice.min(), choice.max()),
                        say("spend gems to move that far", "その数の宝石を使って進む") + gemCosts(choice.max()));
            case ASK_LETTER ->
                grid.row(
                        "letter " + n + " 2",
                        say(
                                "see letter 2 of sculpture " + n + "; -1 is its last letter",
                                "作品" + n + "の読みの2文字目を見る（-1なら最後の文字）"));
            case ASK ->
                grid.row(
                                "ask " + n,
                                say(
                                        "ask about sculpture " + n + ", from the numbered questions",
                                        "作品" + n + "について、一覧から質問を選ぶ"))
                        .row(
                                "ask " + n + say(" TEXT", " 質問"),
                                say("ask in your own words, or by a question's number", "自分の言葉か、質問の番号でたずねる"));
            case ANSWER -> addAnswers(grid, choice.answers());
            case DISALLOW -> grid.row("disallow", say("refuse it, as it simply names a topic", "お題そのものをたずねる質問なので却下する"));
            case GUESS ->
                grid.row(
                        "guess " + n + say(" TEXT", " 答え"),
                        say("tell its maker what you think sculpture " + n + " is", "作品" + n + "が何かを作者にだけ伝える"));
            case JUDGE ->
                choice.verdicts()
                        .forEach(right -> grid.row(
                                right ? "y" : "n",
                                right ? say("right, or near enough", "正解（ほぼ同じ意味でもよい）") : say("wrong", "不正解")));
            case CURSE -> grid.row("curse", say("spend a curse stone", "呪い石を使う"));
            case DONE -> grid.row("d", doneLabel());
        }
    }

    private void addTopics(Grid grid) {
        List<Topic> offers = sculptDialog.offers(view);
        for (int i = 0; i < offers.size(); i++) {
            String name =
                    AnsiStyle.BOLD.apply(offers.get(i).name(seating.language().locale()));
            grid.row("" + (i + 1), say("sculpt: " + name, "「" + name + "」を作る"));
        }
        grid.row("make" + say(" TOPIC", " お題"), say("sculpt a thing of your own choosing", "自分で決めたお題を作る"));
    }

    private void addAnswers(Grid grid, List<Reply> answers) {
        for (int i = 0; i < answers.size(); i++) {
            Reply reply = answers.get(i);
            String key = reply == Reply.YES ? ", y" : reply == Reply.NO ? ", n" : "";
            grid.row((i + 1) + key, Notebook.name(reply, seating.language()));
        }
    }

    /** Says how many gems it takes to reach the next question tile and the next dwarf. */
    private String gemCosts(int gems) {
        List<Tile> ring = view.rules().ring();
        int from = view.seat(view.active().orElseThrow()).tile() - 1;
        List<String> prices = new ArrayList<>();
        for (Tile wanted : List.of(Tile.QUESTION, Tile.DWARF)) {
            String name = BarbarossaBoard.name(wanted, seating.language());
            IntStream.rangeClosed(1, Math.min(gems, ring.size()))
                    .filter(steps -> ring.get((from + steps) % ring.size()) == wanted)
                    .findFirst()
                    .ifPresent(steps -> prices.add(say(name + " costs " + steps, name + "まで" + steps)));
        }
        return prices.isEmpty() ? "" : say(" (", "（") + seating.language().list(prices) + say(")", "）");
    }

    private String doneLabel() {
        if (view.curser().isPresent()) {
            return say("done: end your curse", "終了して、割り込みを終える");
        }
        return view.phase() == BarbarossaView.Phase.STEP_ONE
                ? say("done: go on to step 2, where you can guess", "終了して、解答のできるステップ2へ進む")
                : say("done: end your turn", "終了して、手番を終える");
    }

    private String say(String english, String japanese) {
        return seating.language().say(english, japanese);
    }
}
