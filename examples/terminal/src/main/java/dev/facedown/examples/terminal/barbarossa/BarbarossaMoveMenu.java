package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Tile;
import dev.facedown.barbarossa.bot.Topic;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.table.Narrator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lists how to type each of a view's choices. */
record BarbarossaMoveMenu(BarbarossaView view, Seating seating, SculptDialog sculptDialog, Narrator<?> narrator) {
    Grid grid() {
        Grid grid = new Grid();
        view.choices().forEach(choice -> add(grid, choice));
        return grid;
    }

    private void add(Grid grid, Choice choice) {
        int n = choice.targets().isEmpty() ? 0 : choice.targets().get(0) + 1;
        switch (choice.type()) {
            case SCULPT -> addTopics(grid);
            case ROLL -> grid.row(shown(BarbarossaWord.ROLL), narrator.say(choice.label()));
            case SPEND_GEMS -> grid.row(seating.language().range(choice.min(), choice.max()), gemsLabel(choice.max()));
            case ASK_LETTER ->
                grid.row(shown(BarbarossaWord.LETTER) + " " + n + " 2", say("barbarossa.menu.letter", n));
            case ASK ->
                grid.row(shown(BarbarossaWord.ASK) + " " + n, say("barbarossa.menu.ask", n))
                        .row(
                                say("barbarossa.menu.askOwn.typed", shown(BarbarossaWord.ASK), n),
                                say("barbarossa.menu.askOwn"));
            case ANSWER -> addAnswers(grid, choice.answers());
            case DISALLOW -> grid.row(shown(BarbarossaWord.DISALLOW), say("barbarossa.menu.disallow"));
            case GUESS ->
                grid.row(
                        say("barbarossa.menu.guess.typed", shown(BarbarossaWord.GUESS), n),
                        say("barbarossa.menu.guess", n));
            case JUDGE ->
                choice.verdicts()
                        .forEach(right -> grid.row(
                                shown(right ? BarbarossaWord.YES : BarbarossaWord.NO),
                                right ? say("barbarossa.menu.right") : label(new Judge(false))));
            case CURSE -> grid.row(shown(BarbarossaWord.CURSE), narrator.say(choice.label()));
            case DONE -> grid.row(shown(BarbarossaWord.DONE), doneLabel());
        }
    }

    private void addTopics(Grid grid) {
        List<Topic> offers = sculptDialog.offers(view);
        for (int i = 0; i < offers.size(); i++) {
            String name =
                    AnsiStyle.BOLD.apply(offers.get(i).name(seating.language().locale()));
            grid.row("" + (i + 1), label(new Sculpt(name, "", List.of(), "")));
        }
        grid.row(say("barbarossa.menu.make.typed", shown(BarbarossaWord.MAKE)), say("barbarossa.menu.make"));
    }

    private void addAnswers(Grid grid, List<Reply> answers) {
        for (int i = 0; i < answers.size(); i++) {
            Reply reply = answers.get(i);
            String key = switch (reply) {
                case YES -> ", " + shown(BarbarossaWord.YES);
                case NO -> ", " + shown(BarbarossaWord.NO);
                default -> "";
            };
            grid.row((i + 1) + key, narrator.say(reply.label()));
        }
    }

    /** Says how many gems it takes to reach the next question tile and the next dwarf. */
    private String gemsLabel(int gems) {
        List<Tile> ring = view.rules().ring();
        int from = view.seat(view.active().orElseThrow()).tile() - 1;
        List<String> prices = new ArrayList<>();
        for (Tile wanted : List.of(Tile.QUESTION, Tile.DWARF)) {
            String name = BarbarossaBoard.name(wanted, seating.language());
            IntStream.rangeClosed(1, Math.min(gems, ring.size()))
                    .filter(steps -> ring.get((from + steps) % ring.size()) == wanted)
                    .findFirst()
                    .ifPresent(steps -> prices.add(say("barbarossa.menu.gems.price", name, steps)));
        }
        return prices.isEmpty()
                ? say("barbarossa.menu.gems")
                : say("barbarossa.menu.gems.priced", seating.language().list(prices));
    }

    private String doneLabel() {
        if (view.curser().isPresent()) {
            return say("barbarossa.menu.done.curse");
        }
        return view.phase() == BarbarossaView.Phase.STEP_ONE
                ? say("barbarossa.menu.done.stepOne")
                : say("barbarossa.menu.done.turn");
    }

    private String shown(BarbarossaWord word) {
        return word.shownIn(seating.language());
    }

    private String label(BarbarossaCommand command) {
        return narrator.say(Barbarossa.type().label(command));
    }

    private String say(String key, Object... arguments) {
        return seating.language().say(key, arguments);
    }
}
