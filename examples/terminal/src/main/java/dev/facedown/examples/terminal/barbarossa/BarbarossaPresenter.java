package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.Choice;
import dev.facedown.examples.terminal.match.ParsedInput;
import dev.facedown.examples.terminal.match.Presenter;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.table.Narrator;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;

/** Barbarossa in a terminal. */
record BarbarossaPresenter(Seating seating, SculptDialog sculptDialog)
        implements Presenter<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    @Override
    public Narrator<BarbarossaEvent> narrator() {
        return Barbarossa.narrator(seating.language().locale()).withNames(seating::name);
    }

    @Override
    public String title() {
        return seating.language().say("Barbarossa", "バルバロッサ");
    }

    @Override
    public List<String> rules(BarbarossaView view) {
        String english = """
                Everyone sculpts things, here in words, and works out what the others made.
                Roll or spend gems to move round the ring. On ? you ask yes/no questions until
                a no, and then ask on or guess. The dwarf tells you a letter, and a dragon
                gives the others a point. A curse stone buys a letter or a guess out of turn.
                A right guess puts a peg in the sculpture and scores %d, or %d if it is second.
                The maker loses by early and late pegs, so be neither plain nor baffling.
                The game ends at %d points or the last peg, and unsolved work costs points.
                """;
        String japanese = """
                全員が作品を（ここでは言葉で）作り、他の人の作品が何かを当て合います。
                サイコロか宝石で駒を進めます。「？」では「いいえ」が出るまで質問し、続けて
                質問か解答をします。ドワーフは読みを1文字教え、竜は他の全員に1点与えます。
                呪い石を使うと、他の人の手番に割り込んで文字をたずねたり解答したりできます。
                正解すると作品にペグを刺し、1本目なら%d点、2本目なら%d点です。作者は、当てられ
                るのが早すぎても遅すぎても減点されます。
                誰かが%d点に届くか最後のペグが刺さると終わり、残った作品は減点になります。
                """;
        List<Integer> points = view.rules().guessPoints();
        return seating.language()
                .say(english, japanese)
                .formatted(points.get(0), points.get(1), view.rules().goal())
                .lines()
                .toList();
    }

    @Override
    public List<String> board(BarbarossaView view) {
        return new BarbarossaBoard(view, seating).whole();
    }

    @Override
    public List<String> boardForDecision(BarbarossaView view) {
        return new BarbarossaBoard(view, seating).forDecision();
    }

    @Override
    public Grid moves(BarbarossaView view) {
        return new BarbarossaMoveMenu(view, seating, sculptDialog).grid();
    }

    @Override
    public void addHelpRows(Grid help) {
        Language language = seating.language();
        help.row(
                        "notes",
                        language.say(
                                "all that you know of each sculpture; notes 3 for one",
                                "作品について分かっていること（notes 3 で1つだけ）"))
                .row("questions", language.say("the numbered questions, which bots can answer", "ボットが答えられる質問の一覧"))
                .row("topics", language.say("all the things that bots sculpt and can guess", "ボットが作ったり当てたりできるお題の一覧"))
                .row(
                        "curse" + (seating.isHotSeat() ? language.say(" PLAYER", " 自分の番号") : ""),
                        language.say("spend a curse stone to interrupt another's turn", "呪い石を使って他の人の手番に割り込む"));
    }

    @Override
    public ParsedInput<BarbarossaCommand> parse(InputLine line, BarbarossaView view) {
        return new BarbarossaParser(view, seating, sculptDialog).parse(line);
    }

    @Override
    public List<String> tell(BarbarossaEvent event, Viewer viewer) {
        String sentence = narrator().tell(event, viewer);
        if (event instanceof BarbarossaEvent.GameEnded) {
            return List.of();
        } else if (event instanceof BarbarossaEvent.TurnBegan || event instanceof BarbarossaEvent.SculptingBegan) {
            return List.of("", AnsiStyle.BOLD.apply(sentence));
        } else if (event instanceof BarbarossaEvent.StoneSpent) {
            return List.of(AnsiStyle.YELLOW.apply(sentence));
        } else if (event instanceof BarbarossaEvent.GuessJudged judged) {
            return List.of((judged.correct() ? AnsiStyle.GREEN : AnsiStyle.RED).apply(sentence));
        }
        return List.of(sentence);
    }

    @Override
    public boolean showsBoardAfter(Update<BarbarossaEvent, BarbarossaView> update) {
        return !update.view().isOver()
                && update.view().phase() != Phase.SCULPTING
                && update.events().stream()
                        .anyMatch(event -> event instanceof BarbarossaEvent.SculptureMade
                                || event instanceof BarbarossaEvent.PegPlaced);
    }

    /** Offers a curse before each turn and each question of step 1. In between, nothing happens that is worth one. */
    @Override
    public Optional<String> interruptWord(BarbarossaView view) {
        return view.phase() == Phase.MOVING || view.phase() == Phase.STEP_ONE
                ? view.choice(Choice.Type.CURSE).map(curse -> "curse")
                : Optional.empty();
    }
}
