package dev.facedown.skull.internal.narration;

import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;

/** The titles and descriptions of the options, for a form. */
public final class OptionWording {
    private static final Map<String, String> ENGLISH = Map.ofEntries(
            entry("title", "Skull"),
            entry("description", "A game of bluffing and bidding."),
            entry("lastChance.title", "Last Chance disc"),
            entry("lastChance.description", "A player left with one disc borrows a flower for the next round."),
            entry("ownDiscs.title", "The challenger flips"),
            entry("ownDiscs.description", "How many of their own discs a challenger flips before any other."),
            entry("ownDiscs.all.title", "All their own discs"),
            entry("ownDiscs.upToBid.title", "Their own up to the bid"),
            entry("blindLoss.title", "A blind loss is"),
            entry("blindLoss.description", "How a disc is lost to another player's skull. The odds are the same."),
            entry("blindLoss.ownerPicks.title", "Picked by that player"),
            entry("blindLoss.drawn.title", "Drawn at once"),
            entry("starterAfterOwnSkull.title", "If their own skull puts them out"),
            entry("starterAfterOwnSkull.description", "Who starts after a player is put out by their own skull."),
            entry("starterAfterOwnSkull.nextSeat.title", "The next seat starts"),
            entry("starterAfterOwnSkull.named.title", "They name the starter"),
            entry("winsNeeded.title", "Wins needed"),
            entry("winsNeeded.description", "How many successful challenges win the game."),
            entry("maxPlayers.title", "Most players"),
            entry("maxPlayers.description", "The most players that the table may seat."),
            entry("starter.title", "First to start"),
            entry("starter.description", "Who starts the first round. Unless this is set, it is drawn by lot."));

    private static final Map<String, String> JAPANESE = Map.ofEntries(
            entry("title", "スカル"),
            entry("description", "はったりと競りのゲームです。"),
            entry("lastChance.title", "ラストチャンスディスク"),
            entry("lastChance.description", "残り1枚になった人が、次のラウンドだけ花を1枚借ります。"),
            entry("ownDiscs.title", "挑戦者がめくる自分のディスク"),
            entry("ownDiscs.description", "挑戦者が他の人のディスクより先に、自分のディスクを何枚めくるかを決めます。"),
            entry("ownDiscs.all.title", "すべて"),
            entry("ownDiscs.upToBid.title", "宣言した枚数まで"),
            entry("blindLoss.title", "失うディスクの決め方"),
            entry("blindLoss.description", "他の人のドクロで失うディスクの決め方です。どちらでも確率は同じです。"),
            entry("blindLoss.ownerPicks.title", "ドクロの持ち主が選ぶ"),
            entry("blindLoss.drawn.title", "自動で引く"),
            entry("starterAfterOwnSkull.title", "自分のドクロで脱落したら"),
            entry("starterAfterOwnSkull.description", "自分のドクロで脱落した人が出た後に、誰から始めるかを決めます。"),
            entry("starterAfterOwnSkull.nextSeat.title", "次の席から始める"),
            entry("starterAfterOwnSkull.named.title", "本人が指名する"),
            entry("winsNeeded.title", "勝利に必要な成功数"),
            entry("winsNeeded.description", "挑戦に何回成功すれば勝ちかを決めます。"),
            entry("maxPlayers.title", "最大人数"),
            entry("maxPlayers.description", "テーブルに着ける人数の上限です。"),
            entry("starter.title", "最初のスタートプレイヤー"),
            entry("starter.description", "最初のラウンドを始める人です。指定しなければ、くじで決めます。"));

    private OptionWording() {}

    public static Map<String, String> texts(Locale language) {
        return language.getLanguage().equals(Locale.JAPANESE.getLanguage()) ? JAPANESE : ENGLISH;
    }
}
