package dev.facedown.barbarossa.internal.narration;

import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;

/** The titles and descriptions of the options, for a form. */
public final class OptionWording {
    private static final Map<String, String> ENGLISH = Map.ofEntries(
            entry("title", "Barbarossa"),
            entry("description", "A game of sculpting and guessing."),
            entry("goal.title", "Goal"),
            entry("goal.description", "The score that ends the game."),
            entry("floor.title", "Lowest score"),
            entry("floor.description", "No score falls below this."),
            entry("guessPoints.title", "Guesser's points, by peg"),
            entry("guessPoints.description", "What a guesser gains for a sculpture's first peg, and for its second."),
            entry("unsolvedPenalties.title", "Penalties for no peg, one peg"),
            entry(
                    "unsolvedPenalties.description",
                    "What a maker loses at the end for a sculpture with no peg, and with one."),
            entry("ring.title", "Tiles of the ring"),
            entry(
                    "ring.description",
                    "The tiles, clockwise from the start. They need a question, and a dragon or a ghost."),
            entry("ring.question.title", "Question"),
            entry("ring.gem.title", "Gem"),
            entry("ring.dragon.title", "Dragon"),
            entry("ring.dwarf.title", "Letter dwarf"),
            entry("ring.ghost.title", "Ghost"),
            entry("gems.title", "Gems at the start"),
            entry("gems.description", "The gems that each player starts with, no more than they can hold."),
            entry("maxGems.title", "Most gems"),
            entry("maxGems.description", "The most gems that a player can hold, no fewer than they start with."),
            entry("curseStones.title", "Curse stones"),
            entry("curseStones.description", "The curse stones that each player starts with."),
            entry("curseQuestions.title", "A curse can buy questions"),
            entry(
                    "curseQuestions.description",
                    "Whether a curse stone can buy questions, besides a letter or a guess."),
            entry("judging.title", "Guesses are judged"),
            entry("judging.description", "Who says whether a guess is right."),
            entry("judging.maker.title", "By the maker"),
            entry("judging.automatic.title", "Automatically"),
            entry("maxQuestions.title", "Most questions in a row"),
            entry("maxQuestions.description", "The most questions in one step, or for one curse stone."),
            entry("pegTable.title", "Maker's points, by peg"),
            entry(
                    "pegTable.description",
                    "The maker's points for each peg. Unless this is set, there are 13, or 17 from five players."));

    private static final Map<String, String> JAPANESE = Map.ofEntries(
            entry("title", "バルバロッサ"),
            entry("description", "粘土の作品を当て合うゲームです。"),
            entry("goal.title", "ゴールの得点"),
            entry("goal.description", "誰かがこの得点に達するとゲームが終わります。"),
            entry("floor.title", "得点の下限"),
            entry("floor.description", "得点はこれより下がりません。"),
            entry("guessPoints.title", "正解者の得点（ペグ順）"),
            entry("guessPoints.description", "作品の1本目と2本目のペグで、正解者が得る点です。"),
            entry("unsolvedPenalties.title", "終了時の減点（ペグ0本、1本）"),
            entry("unsolvedPenalties.description", "終了時に、ペグが0本の作品と1本の作品で作者が失う点です。"),
            entry("ring.title", "リングのタイル"),
            entry("ring.description", "スタートから時計回りのタイルの並びです。質問と、竜か幽霊を含めます。"),
            entry("ring.question.title", "？（質問）"),
            entry("ring.gem.title", "宝石"),
            entry("ring.dragon.title", "竜"),
            entry("ring.dwarf.title", "文字ドワーフ"),
            entry("ring.ghost.title", "幽霊"),
            entry("gems.title", "最初の宝石"),
            entry("gems.description", "各プレイヤーが最初に持つ宝石の数です。宝石の上限以下にします。"),
            entry("maxGems.title", "宝石の上限"),
            entry("maxGems.description", "1人が持てる宝石の上限です。最初の宝石の数以上にします。"),
            entry("curseStones.title", "呪い石の数"),
            entry("curseStones.description", "各プレイヤーが最初に持つ呪い石の数です。"),
            entry("curseQuestions.title", "呪いで質問もできる"),
            entry("curseQuestions.description", "呪い石で、文字と解答のほかに質問もできるかを決めます。"),
            entry("judging.title", "解答の判定"),
            entry("judging.description", "解答が正しいかを誰が判定するかを決めます。"),
            entry("judging.maker.title", "作者が行う"),
            entry("judging.automatic.title", "自動で行う"),
            entry("maxQuestions.title", "続けてできる質問の上限"),
            entry("maxQuestions.description", "1ステップ、または呪い石1個でできる質問の上限です。"),
            entry("pegTable.title", "作者の得点（ペグ順）"),
            entry("pegTable.description", "各ペグでの作者の得点です。指定しなければ13本、5人以上では17本です。"));

    private OptionWording() {}

    public static Map<String, String> texts(Locale language) {
        return language.getLanguage().equals(Locale.JAPANESE.getLanguage()) ? JAPANESE : ENGLISH;
    }
}
