package dev.facedown.skull.internal.narration;

import dev.facedown.skull.SkullCodes;
import dev.facedown.table.Rejection;
import dev.facedown.table.game.Voice;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each rejection's sentence, in English and in Japanese. It says what would be legal, but never lists a hand. */
final class RejectionWording {

    private RejectionWording() {}

    static Optional<String> explain(Rejection rejection, Voice v) {
        Map<String, Object> arguments = rejection.arguments();
        Object min = arguments.get("min");
        Object max = arguments.get("max");
        Object players = arguments.get("players");
        Object discs = arguments.get("discs");
        return Optional.ofNullable(
                switch (rejection.code()) {
                    case SkullCodes.PLAYER_OUT -> v.say("You are out of the game.", "あなたはすでにゲームから抜けています。");
                    case SkullCodes.WRONG_PHASE -> phase(String.valueOf(arguments.get("phase")), v);
                    case SkullCodes.HAND_EMPTY ->
                        v.say("Your hand is empty, so you must bid.", "手持ちのディスクがないので、宣言してください。");
                    case SkullCodes.NOT_IN_HAND -> v.say("That disc is not in your hand.", "そのディスクは手持ちにありません。");
                    case SkullCodes.NOT_OWNED -> v.say("You do not own such a disc.", "そのディスクは持っていません。");
                    case SkullCodes.BID_TOO_LOW ->
                        v.say("A bid must be at least " + min + ".", "宣言は" + min + "枚以上にしてください。");
                    case SkullCodes.BID_TOO_HIGH ->
                        v.say(
                                "A bid can be at most " + max + ", the number of discs on the mats.",
                                "宣言できるのは、場に出ている" + max + "枚までです。");
                    case SkullCodes.NO_SUCH_SEAT ->
                        v.say(
                                "There is no such player: the table seats " + players + ".",
                                "そのプレイヤーはいません。この卓は" + players + "人です。");
                    case SkullCodes.OWN_STACK ->
                        v.say(
                                "Your own discs are already flipped. Choose another player's stack.",
                                "自分のディスクはめくり終えています。他のプレイヤーを選んでください。");
                    case SkullCodes.NOTHING_TO_FLIP ->
                        v.say(
                                "That stack has no face-down disc. Choose another.",
                                "そこには伏せたディスクがありません。別のプレイヤーを選んでください。");
                    case SkullCodes.NO_SUCH_POSITION ->
                        v.say("Pick one of the " + discs + " shuffled discs.", "伏せられた" + discs + "枚の中から選んでください。");
                    case SkullCodes.STARTER_OUT ->
                        v.say("That player is out. Name one who is still in.", "そのプレイヤーは抜けています。残っている人を指名してください。");
                    default -> null;
                });
    }

    private static @Nullable String phase(String phase, Voice v) {
        return switch (phase) {
            case "opening" -> v.say("First, everyone places one disc.", "まず全員がディスクを1枚置きます。");
            case "adding" ->
                v.say(
                        "Place a disc or bid. Nobody may pass before the first bid.",
                        "ディスクを置くか宣言してください。最初の宣言まではパスできません。");
            case "bidding" -> v.say("The bidding has begun: bid higher or pass.", "宣言が始まっています。より多い枚数を宣言するか、パスしてください。");
            case "flipping" ->
                v.say("You are the challenger: choose a stack to flip from.", "チャレンジ中です。誰のディスクをめくるか選んでください。");
            case "picking" ->
                v.say(
                        "Your skull was flipped: pick which of the challenger's discs is lost.",
                        "あなたのドクロがめくられました。捨てさせるディスクを選んでください。");
            case "discarding" ->
                v.say("You flipped your own skull: choose a disc to lose.", "自分のドクロをめくりました。捨てるディスクを選んでください。");
            case "naming" -> v.say("Name the player who starts the next round.", "次のラウンドのスタートプレイヤーを指名してください。");
            default -> null;
        };
    }
}
