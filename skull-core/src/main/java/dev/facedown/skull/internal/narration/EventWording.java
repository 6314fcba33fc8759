package dev.facedown.skull.internal.narration;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullEvent.BlindPicked;
import dev.facedown.skull.SkullEvent.ChallengeBegan;
import dev.facedown.skull.SkullEvent.ChallengeFailed;
import dev.facedown.skull.SkullEvent.ChallengeSucceeded;
import dev.facedown.skull.SkullEvent.DiscFlipped;
import dev.facedown.skull.SkullEvent.DiscLost;
import dev.facedown.skull.SkullEvent.DiscPlaced;
import dev.facedown.skull.SkullEvent.GameEnded;
import dev.facedown.skull.SkullEvent.LastChanceGiven;
import dev.facedown.skull.SkullEvent.LastChanceReturned;
import dev.facedown.skull.SkullEvent.Passed;
import dev.facedown.skull.SkullEvent.PlayerEliminated;
import dev.facedown.skull.SkullEvent.PlayerResigned;
import dev.facedown.skull.SkullEvent.RoundCalledOff;
import dev.facedown.skull.SkullEvent.RoundStarted;
import dev.facedown.skull.SkullEvent.StarterNamed;
import dev.facedown.skull.SkullEvent.TurnBegan;
import dev.facedown.table.Rejection;
import dev.facedown.table.game.Voice;
import dev.facedown.table.game.Wording;
import java.util.Optional;

/** Each event's sentence, in English and in Japanese. */
public final class EventWording extends Wording<SkullEvent> {

    @Override
    protected Optional<String> explain(Rejection rejection, Voice v) {
        return RejectionWording.explain(rejection, v);
    }

    @Override
    protected String tell(SkullEvent event, Voice v) {
        if (event instanceof RoundStarted e) {
            return v.say(
                    "Round " + e.round() + ": everyone places a disc, and " + v.whom(e.starter()) + " will start.",
                    "第" + e.round() + "ラウンドです。全員がディスクを1枚置き、" + v.whom(e.starter()) + "から始めます。");
        } else if (event instanceof TurnBegan e) {
            return turn(e, v);
        } else if (event instanceof DiscPlaced e) {
            String disc = face(e.disc().filter(known -> v.isYou(e.seat()) || known == Disc.LAST_CHANCE), v);
            return v.who(e.seat()) + v.say(" placed " + disc + ".", "が" + disc + "を置きました。");
        } else if (event instanceof BidMade e) {
            return v.who(e.seat()) + v.say(" bid " + e.count() + ".", "が" + e.count() + "枚と宣言しました。");
        } else if (event instanceof Passed e) {
            return v.who(e.seat()) + v.say(" passed.", "がパスしました。");
        }
        return challenge(event, v);
    }

    private static String turn(TurnBegan e, Voice v) {
        String task = switch (e.phase()) {
            case OPENING -> v.say("place a disc", "ディスクを置く");
            case ADDING -> v.say("place a disc or bid", "ディスクを置くか宣言する");
            case BIDDING -> v.say("raise or pass", "宣言を上げるかパスする");
            case FLIPPING -> v.say("flip a disc", "ディスクをめくる");
            case PICKING -> v.say("pick, blind, the disc to be lost", "捨てさせるディスクを伏せたまま選ぶ");
            case DISCARDING -> v.say("choose a disc to lose", "捨てるディスクを選ぶ");
            case NAMING -> v.say("name the next starter", "次のスタートプレイヤーを指名する");
            case OVER -> v.say("wait", "待つ");
        };
        return v.say("It is " + v.whose(e.seat()) + " turn to " + task + ".", v.who(e.seat()) + "が" + task + "番です。");
    }

    private static String challenge(SkullEvent event, Voice v) {
        if (event instanceof ChallengeBegan e) {
            return v.who(e.challenger())
                    + v.say(" must flip " + v.count(e.bid(), "flower") + ".", "が花" + e.bid() + "枚のチャレンジに挑みます。");
        } else if (event instanceof DiscFlipped e) {
            String own = v.say(v.isYou(e.owner()) ? "your own" : "their own", "自分の");
            String whose = e.owner().equals(e.challenger()) ? own : v.whose(e.owner());
            String disc = face(Optional.of(e.disc()), v);
            return v.who(e.challenger())
                    + v.say(" flipped " + disc + " on " + whose + " mat.", "が" + whose + "ディスクをめくると、" + disc + "でした。");
        } else if (event instanceof ChallengeSucceeded e) {
            return v.who(e.challenger())
                    + v.say(
                            " won the challenge, making " + v.count(e.wins(), "win") + ".",
                            "がチャレンジに成功しました（" + e.wins() + "勝目）。");
        } else if (event instanceof ChallengeFailed e) {
            return v.who(e.challenger()) + v.say(" failed the challenge.", "がチャレンジに失敗しました。");
        } else if (event instanceof BlindPicked e) {
            int number = e.position() + 1;
            return v.who(e.picker())
                    + v.say(
                            " picked number " + number + " of " + v.whose(e.challenger()) + " shuffled discs.",
                            "が" + v.whose(e.challenger()) + "伏せたディスクから" + number + "枚目を選びました。");
        } else if (event instanceof DiscLost e) {
            String disc = face(e.disc().filter(known -> v.isYou(e.seat())), v);
            return v.who(e.seat())
                    + v.say(
                            " lost " + disc + ", leaving " + (e.discsLeft() == 0 ? "none" : e.discsLeft()) + ".",
                            "が" + disc + "を1枚失いました（残り" + e.discsLeft() + "枚）。");
        }
        return betweenRounds(event, v);
    }

    private static String betweenRounds(SkullEvent event, Voice v) {
        if (event instanceof LastChanceGiven e) {
            return v.who(e.seat()) + v.say(" got the Last Chance disc for one round.", "がラストチャンスディスクを1ラウンドだけ受け取りました。");
        } else if (event instanceof LastChanceReturned e) {
            return v.who(e.seat()) + v.say(" returned the Last Chance disc.", "がラストチャンスディスクを返しました。");
        } else if (event instanceof PlayerEliminated e) {
            return v.who(e.seat()) + v.say(v.isYou(e.seat()) ? " are eliminated." : " is eliminated.", "が脱落しました。");
        } else if (event instanceof PlayerResigned e) {
            return v.who(e.seat()) + v.say(" resigned.", "が投了しました。");
        } else if (event instanceof StarterNamed e) {
            String starter = v.whom(e.starter());
            return v.who(e.seat()) + v.say(" named " + starter + " to start.", "が" + starter + "をスタートプレイヤーに指名しました。");
        } else if (event instanceof RoundCalledOff) {
            return v.say("The round is called off, as the high bidder has left.", "最高の宣言をした人が抜けたため、このラウンドは中止です。");
        }
        return v.winners(((GameEnded) event).outcome());
    }

    private static String face(Optional<Disc> disc, Voice v) {
        if (disc.isEmpty()) {
            return v.say("a disc", "ディスク");
        }
        return switch (disc.get()) {
            case FLOWER -> v.say("a flower", "花");
            case SKULL -> v.say("a skull", "ドクロ");
            case LAST_CHANCE -> v.say("the Last Chance disc", "ラストチャンスディスク");
        };
    }
}
