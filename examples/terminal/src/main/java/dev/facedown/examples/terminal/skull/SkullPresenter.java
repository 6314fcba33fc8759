package dev.facedown.examples.terminal.skull;

import dev.facedown.examples.terminal.match.ParsedInput;
import dev.facedown.examples.terminal.match.Presenter;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Narrator;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.List;

/** Skull in a terminal. */
record SkullPresenter(Seating seating) implements Presenter<SkullCommand, SkullEvent, SkullView> {
    @Override
    public Narrator<SkullEvent> narrator() {
        return Skull.narrator(seating.language().locale()).withNames(seating::name);
    }

    @Override
    public String title() {
        return seating.language().say("Skull", "スカル");
    }

    @Override
    public List<String> rules(SkullView view) {
        int wins = view.rules().winsNeeded();
        String english = """
                Everyone has three flowers and a skull, and places one face down. In turn, add
                another, or bid how many discs you can flip without meeting a skull. The high
                bidder flips, their own stack first. A skull costs them a disc for good.
                Make good %d %s, or be the last with a disc, to win.
                """.formatted(wins, wins == 1 ? "bid" : "bids");
        String japanese = """
                全員が花3枚とドクロ1枚を持ち、まず1枚を伏せて置きます。手番では、もう1枚置く
                か、ドクロを出さずにめくれる枚数を宣言します。最も多く宣言した人が自分の
                ディスクから順にめくり、ドクロが出たらディスクを1枚失います。
                チャレンジに%d回成功するか、最後の1人になれば勝ちです。
                """.formatted(wins);
        return seating.language().say(english, japanese).lines().toList();
    }

    @Override
    public List<String> board(SkullView view) {
        return new SkullBoard(view, seating).lines();
    }

    @Override
    public Grid moves(SkullView view) {
        return new SkullMoveMenu(view, seating).grid();
    }

    @Override
    public ParsedInput<SkullCommand> parse(InputLine line, SkullView view) {
        return new SkullParser(view, seating).parse(line);
    }

    @Override
    public List<String> tell(SkullEvent event, Viewer viewer) {
        String sentence = narrator().tell(event, viewer);
        if (event instanceof SkullEvent.TurnBegan || event instanceof SkullEvent.GameEnded) {
            // The prompt says whose turn it is, and the winner comes last, under the final board.
            return List.of();
        } else if (event instanceof SkullEvent.RoundStarted) {
            return List.of("", AnsiStyle.BOLD.apply(sentence));
        } else if (event instanceof SkullEvent.ChallengeSucceeded) {
            return List.of(AnsiStyle.GREEN.apply(sentence));
        } else if (event instanceof SkullEvent.ChallengeFailed) {
            return List.of(AnsiStyle.RED.apply(sentence));
        }
        return List.of(sentence);
    }

    @Override
    public boolean showsBoardAfter(Update<SkullEvent, SkullView> update) {
        return update.view().highBidder().isPresent()
                && !update.view().isOver()
                && update.events().stream().anyMatch(SkullEvent.ChallengeBegan.class::isInstance);
    }
}
