package dev.facedown.barbarossa.internal.narration;

import dev.facedown.barbarossa.BarbarossaCodes;
import dev.facedown.table.Rejection;
import dev.facedown.table.game.Voice;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each rejection's sentence, in English and in Japanese. It says what would be legal, and quotes no player's text. */
final class RejectionWording {
    private RejectionWording() {}

    static Optional<String> explain(Rejection rejection, Voice v) {
        Object max = rejection.arguments().get("max");
        return Optional.ofNullable(
                switch (rejection.code()) {
                    case BarbarossaCodes.PLAYER_OUT -> v.say("You have resigned from this game.", "あなたはすでに投了しています。");
                    case BarbarossaCodes.WRONG_PHASE ->
                        phase(String.valueOf(rejection.arguments().get("phase")), v);
                    case BarbarossaCodes.SCULPTURES_MADE ->
                        v.say("You have made all your sculptures.", "作品はすべて作り終えています。");
                    case BarbarossaCodes.NO_GEMS ->
                        v.say("You have no gems, so roll the die.", "宝石がないので、サイコロを振ってください。");
                    case BarbarossaCodes.BAD_GEM_COUNT ->
                        v.say(
                                "Spend at least 1 gem, and at most the " + max + " you have.",
                                "使える宝石は1個から、手持ちの" + max + "個までです。");
                    case BarbarossaCodes.NO_SUCH_SCULPTURE -> v.say("There is no such sculpture.", "その作品はありません。");
                    case BarbarossaCodes.OWN_SCULPTURE ->
                        v.say("That sculpture is your own. Choose another player's.", "それは自分の作品です。他のプレイヤーの作品を選んでください。");
                    case BarbarossaCodes.OFF_STAGE -> v.say("That sculpture has left the stage.", "その作品はもうステージにありません。");
                    case BarbarossaCodes.ALREADY_SOLVED ->
                        v.say("You have already solved that sculpture.", "その作品にはすでに正解しています。");
                    case BarbarossaCodes.BAD_POSITION ->
                        v.say("Name a position from 1 to " + max + ".", "何文字目かは1〜" + max + "で指定してください。");
                    case BarbarossaCodes.NO_QUESTIONS_LEFT ->
                        v.say(
                                "No more questions for now: the limit is " + max + " in a row.",
                                "これ以上は質問できません。続けて質問できるのは" + max + "回までです。");
                    case BarbarossaCodes.NO_CURSE_QUESTIONS ->
                        v.say(
                                "In this game a curse stone buys a letter or a guess, not questions.",
                                "このゲームでは、呪い石でできるのは文字をたずねるか解答することだけです。");
                    case BarbarossaCodes.GUESS_MATCHES ->
                        v.say(
                                "That guess matches your topic, its reading or a synonym, so it is right.",
                                "その解答はお題・読み・別名のどれかと一致しているので、正解です。");
                    case BarbarossaCodes.CURSE_TOO_EARLY ->
                        v.say("Nobody can curse until all the sculptures are made.", "全員が作品を作り終えるまで、呪い石は使えません。");
                    case BarbarossaCodes.CURSE_IN_OWN_TURN ->
                        v.say("You cannot curse in your own turn.", "自分の手番には呪い石を使えません。");
                    case BarbarossaCodes.CURSE_IN_STEP_TWO ->
                        v.say("Step 2 cannot be interrupted. Wait for the next turn.", "ステップ2には割り込めません。次の手番を待ってください。");
                    case BarbarossaCodes.CURSE_UNDER_WAY ->
                        v.say("A curse is under way, and must be played out first.", "呪い石による割り込みの最中です。終わるまで新たに使えません。");
                    case BarbarossaCodes.NO_STONES -> v.say("You have no curse stones left.", "呪い石が残っていません。");
                    case BarbarossaCodes.NO_TARGET ->
                        v.say("There is nothing left for you to solve.", "あなたが当てられる作品はもうありません。");
                    default -> text(rejection, v);
                });
    }

    private static @Nullable String text(Rejection rejection, Voice v) {
        Object max = rejection.arguments().get("max");
        String field = field(String.valueOf(rejection.arguments().get("field")), v);
        return switch (rejection.code()) {
            case BarbarossaCodes.BLANK_TEXT -> field + v.say(" is blank.", "が空です。");
            case BarbarossaCodes.TEXT_TOO_LONG ->
                field + v.say(" is longer than " + max + " characters.", "は" + max + "文字までにしてください。");
            case BarbarossaCodes.CONTROL_CHARACTER ->
                field + v.say(" holds a control character. Type it again.", "に制御文字が含まれています。入力し直してください。");
            case BarbarossaCodes.LONE_SURROGATE ->
                field
                        + v.say(
                                " holds half of a character (a lone surrogate). Type it again.",
                                "に壊れた文字（孤立したサロゲート）が含まれています。入力し直してください。");
            case BarbarossaCodes.TOO_MANY_SYNONYMS ->
                v.say("A sculpture can have at most " + max + " synonyms.", "別名は" + max + "個までです。");
            case BarbarossaCodes.READING_HAS_HAN ->
                v.say(
                        "Give the reading without Han characters, in kana or an alphabet.",
                        "読みを、漢字を使わずにかなやアルファベットで入力してください。");
            case BarbarossaCodes.READING_HAS_NO_LETTER ->
                v.say(
                        "Give a reading with at least one letter. Spaces and punctuation do not count.",
                        "読みを1文字以上入力してください。空白や句読点は数えません。");
            default -> null;
        };
    }

    private static String field(String field, Voice v) {
        return switch (field) {
            case "topic" -> v.say("The topic", "お題");
            case "reading" -> v.say("The reading", "読み");
            case "synonym" -> v.say("A synonym", "別名");
            case "shape" -> v.say("The shape", "作品の形");
            case "question" -> v.say("The question", "質問");
            case "guess" -> v.say("The guess", "解答");
            default -> v.say("The text", "入力");
        };
    }

    private static @Nullable String phase(String phase, Voice v) {
        return switch (phase) {
            case "sculpting" -> v.say("Make your sculptures first.", "まず作品を作ってください。");
            case "moving" -> v.say("Move first: roll the die, or spend gems.", "まずサイコロを振るか宝石を使って、駒を進めてください。");
            case "letter" -> v.say("On the letter dwarf, ask for a letter or be done.", "文字ドワーフでは、文字をたずねるか終了してください。");
            case "stepOne" ->
                v.say(
                        "In step 1, ask a question, or be done to go on to step 2, where you can guess.",
                        "ステップ1では質問するか、終了してステップ2に進んでください。解答はステップ2でできます。");
            case "stepTwo" ->
                v.say(
                        "In step 2, ask a question if any is left, make a guess or be done.",
                        "ステップ2では、質問（残っていれば）か解答をするか、終了してください。");
            case "answering" -> v.say("Answer the question, or disallow it.", "質問に答えるか、質問を却下してください。");
            case "judging" -> v.say("Say whether the guess is right.", "解答が正解かどうかを判定してください。");
            case "cursing" ->
                v.say(
                        "Use your curse stone, as for a letter or a guess, or be done.",
                        "呪い石の効果で文字をたずねたり解答したりするか、終了してください。");
            case "curseAgain" ->
                v.say("That stone is used up. Curse again, or be done.", "その呪い石の効果は終わりました。もう1個使うか、終了してください。");
            default -> null;
        };
    }
}
