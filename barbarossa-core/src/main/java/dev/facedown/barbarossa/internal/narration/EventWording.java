package dev.facedown.barbarossa.internal.narration;

import static dev.facedown.barbarossa.internal.narration.NotebookWording.sculpture;

import dev.facedown.barbarossa.BarbarossaCodes;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaEvent.CurseEnded;
import dev.facedown.barbarossa.BarbarossaEvent.DieRolled;
import dev.facedown.barbarossa.BarbarossaEvent.GameEnded;
import dev.facedown.barbarossa.BarbarossaEvent.GemGained;
import dev.facedown.barbarossa.BarbarossaEvent.GemsSpent;
import dev.facedown.barbarossa.BarbarossaEvent.LetterOffered;
import dev.facedown.barbarossa.BarbarossaEvent.PawnMoved;
import dev.facedown.barbarossa.BarbarossaEvent.PegPlaced;
import dev.facedown.barbarossa.BarbarossaEvent.PlayerResigned;
import dev.facedown.barbarossa.BarbarossaEvent.PlayerStopped;
import dev.facedown.barbarossa.BarbarossaEvent.ScoreChanged;
import dev.facedown.barbarossa.BarbarossaEvent.SculptingBegan;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureLeft;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureSettled;
import dev.facedown.barbarossa.BarbarossaEvent.StepBegan;
import dev.facedown.barbarossa.BarbarossaEvent.StoneOffered;
import dev.facedown.barbarossa.BarbarossaEvent.StoneSpent;
import dev.facedown.barbarossa.BarbarossaEvent.TargetsRanOut;
import dev.facedown.barbarossa.BarbarossaEvent.TopicRevealed;
import dev.facedown.barbarossa.BarbarossaEvent.TurnBegan;
import dev.facedown.barbarossa.BarbarossaEvent.TurnResumed;
import dev.facedown.barbarossa.Tile;
import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.game.Voice;
import dev.facedown.table.game.Wording;
import java.util.Optional;

/** Each event's sentence, in English and in Japanese. Letters, questions and guesses are in {@link NotebookWording}. */
public final class EventWording extends Wording<BarbarossaEvent> {
    @Override
    protected Optional<String> explain(Rejection rejection, Voice v) {
        return RejectionWording.explain(rejection, v);
    }

    @Override
    protected String tell(BarbarossaEvent event, Voice v) {
        return NotebookWording.tell(event, v).orElseGet(() -> turn(event, v));
    }

    private static String turn(BarbarossaEvent event, Voice v) {
        if (event instanceof TurnBegan e) {
            return v.say("It is " + v.whose(e.seat()) + " turn.", v.whose(e.seat()) + "手番です。");
        } else if (event instanceof DieRolled e) {
            return v.who(e.seat()) + v.say(" rolled a " + e.pips() + ".", "がサイコロを振り、" + e.pips() + "が出ました。");
        } else if (event instanceof GemsSpent e) {
            return v.who(e.seat()) + v.say(" spent " + v.count(e.count(), "gem") + ".", "が宝石を" + e.count() + "個使いました。");
        } else if (event instanceof PawnMoved e) {
            String tile = tile(e.effect(), v);
            return v.who(e.seat())
                    + v.say(
                            " moved to tile " + e.tile() + ", " + tile + ".",
                            "がタイル" + e.tile() + "の「" + tile + "」に止まりました。");
        } else if (event instanceof GemGained e) {
            return v.who(e.seat())
                    + v.say(" gained a gem, which makes " + e.gems() + ".", "が宝石を1個得て、" + e.gems() + "個になりました。");
        } else if (event instanceof ScoreChanged e) {
            return score(e, v);
        } else if (event instanceof LetterOffered e) {
            return v.who(e.seat()) + v.say(" may ask for one letter.", "は読みを1文字たずねられます。");
        } else if (event instanceof StepBegan e) {
            return e.step() == 1
                    ? v.say(
                            "Step 1: " + v.whom(e.seat()) + " may ask questions until a no.",
                            "ステップ1です。" + v.who(e.seat()) + "は「いいえ」が出るまで質問できます。")
                    : v.say(
                            "Step 2: " + v.whom(e.seat()) + " may ask until a no, or make one guess.",
                            "ステップ2です。" + v.who(e.seat()) + "は「いいえ」が出るまで質問するか、1回解答できます。");
        } else if (event instanceof PlayerStopped e) {
            return v.who(e.seat()) + v.say(" left it at that.", "はここで切り上げました。");
        } else if (event instanceof TargetsRanOut e) {
            return v.say(
                    "There is nothing left for " + v.whom(e.seat()) + " to solve.",
                    v.who(e.seat()) + "が当てられる作品はもうありません。");
        }
        return curse(event, v);
    }

    private static String curse(BarbarossaEvent event, Voice v) {
        if (event instanceof StoneSpent e) {
            return v.who(e.seat())
                    + v.say(" spent a curse stone, leaving " + e.stones() + ".", "が呪い石を使いました（残り" + e.stones() + "個）。");
        } else if (event instanceof StoneOffered e) {
            return v.who(e.seat()) + v.say(" may spend another curse stone.", "は続けて呪い石を使えます。");
        } else if (event instanceof CurseEnded e) {
            return v.say("That ends " + v.whose(e.seat()) + " curse.", v.whose(e.seat()) + "割り込みが終わりました。");
        } else if (event instanceof TurnResumed e) {
            return v.say("Back to " + v.whose(e.seat()) + " turn.", v.whose(e.seat()) + "手番を再開します。");
        }
        return stageOrEnd(event, v);
    }

    private static String stageOrEnd(BarbarossaEvent event, Voice v) {
        if (event instanceof SculptingBegan e) {
            return v.say(
                    "Everyone makes " + v.count(e.sculptures(), "sculpture") + ", and the first to finish will start.",
                    "全員が作品を" + e.sculptures() + "個ずつ作ります。最初に作り終えた人から始めます。");
        } else if (event instanceof SculptureMade e) {
            String topic = e.riddle()
                    .filter(own -> v.isYou(e.maker()))
                    .map(own -> v.say(", “" + own.topic() + "”,", "「" + own.topic() + "」"))
                    .orElse("");
            String made = sculpture(e.sculpture(), v) + topic;
            return v.who(e.maker()) + v.say(" put " + made + " on the stage.", "が" + made + "をステージに置きました。");
        } else if (event instanceof PegPlaced e) {
            String into = sculpture(e.sculpture(), v);
            return v.who(e.guesser())
                    + v.say(
                            " put peg " + e.peg() + " of the game in " + into + ".",
                            "が" + into + "に通算" + e.peg() + "本目のペグを刺しました。");
        } else if (event instanceof SculptureLeft e) {
            return v.say(
                    "That takes " + sculpture(e.sculpture(), v) + " off the stage.",
                    sculpture(e.sculpture(), v) + "がステージから外れました。");
        } else if (event instanceof PlayerResigned e) {
            return v.who(e.seat()) + v.say(" resigned.", "が投了しました。");
        } else if (event instanceof SculptureSettled e) {
            String left = sculpture(e.sculpture(), v);
            return v.who(e.maker())
                    + v.say(
                            " lost " + v.count(e.penalty(), "point") + " for " + left + ", with "
                                    + (e.pegs() == 0 ? "no peg" : "one peg") + " (score: " + e.score() + ").",
                            "は、ペグが" + (e.pegs() == 0 ? "ない" : "1本の") + left + "で" + e.penalty() + "点を失いました（得点："
                                    + e.score() + "）。");
        } else if (event instanceof TopicRevealed e) {
            String reading =
                    e.reading().equals(e.topic()) ? "" : v.say(" (" + e.reading() + ")", "（" + e.reading() + "）");
            String made = sculpture(e.sculpture(), v);
            return v.say(
                    "The topic of " + v.whose(e.maker()) + " " + made + " was “" + e.topic() + "”" + reading + ".",
                    v.whose(e.maker()) + made + "のお題は「" + e.topic() + "」" + reading + "でした。");
        }
        Outcome outcome = ((GameEnded) event).outcome();
        return why(outcome, v) + v.winners(outcome);
    }

    private static String score(ScoreChanged e, Voice v) {
        long size = Math.abs((long) e.points());
        String english = (e.points() < 0 ? " lost " : " gained ") + size + (size == 1 ? " point " : " points ");
        String japanese = size + (e.points() < 0 ? "点を失いました" : "点を得ました");
        String cause = switch (e.cause()) {
            case DRAGON -> v.say("from the dragon", "竜で");
            case GHOST -> v.say("from the ghost", "幽霊で");
            case GUESS -> v.say("for the guess", "正解で");
            case PEG -> v.say("as the maker", "作者として");
        };
        return v.who(e.seat())
                + v.say(
                        english + cause + " (score: " + e.score() + ").",
                        "が" + cause + japanese + "（得点：" + e.score() + "）。");
    }

    private static String tile(Tile tile, Voice v) {
        return switch (tile) {
            case QUESTION -> v.say("the question mark", "？");
            case GEM -> v.say("a gem", "宝石");
            case DRAGON -> v.say("a dragon", "竜");
            case DWARF -> v.say("the letter dwarf", "文字ドワーフ");
            case GHOST -> v.say("a ghost", "幽霊");
        };
    }

    private static String why(Outcome outcome, Voice v) {
        return switch (outcome.reason()) {
            case BarbarossaCodes.GOAL -> v.say("The goal was reached. ", "得点がゴールに達しました。");
            case BarbarossaCodes.LAST_PEG -> v.say("The last peg was placed. ", "最後のペグが刺さりました。");
            case BarbarossaCodes.NOTHING_TO_SOLVE -> v.say("Nobody had anything left to solve. ", "当てられる作品がなくなりました。");
            case Outcome.LAST_PLAYER -> v.say("Only one player remained. ", "残ったプレイヤーは1人です。");
            default -> "";
        };
    }
}
