package dev.facedown.barbarossa.internal.narration;

import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.GuessLapsed;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAnswered;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAsked;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionDisallowed;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionLapsed;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Letter;
import dev.facedown.barbarossa.Reply;
import dev.facedown.table.game.Voice;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The sentences for letters, questions and guesses. A secret is told only to the two players who share it. */
final class NotebookWording {
    private NotebookWording() {}

    static Optional<String> tell(BarbarossaEvent event, Voice v) {
        return Optional.ofNullable(event instanceof LetterGiven e ? letter(e, v) : question(event, v));
    }

    /** People count from 1. */
    static String sculpture(int number, Voice v) {
        return v.say("sculpture ", "作品") + (number + 1L);
    }

    private static String letter(LetterGiven e, Voice v) {
        boolean fromStart = e.from() == From.START;
        String of = sculpture(e.sculpture(), v);
        String asked = v.who(e.asker())
                + v.say(
                        " asked for letter " + e.position() + (fromStart ? " from the start of " : " from the end of ")
                                + of,
                        "が" + of + "の読みの" + (fromStart ? "前から" : "後ろから") + e.position() + "文字目をたずねました。");
        return asked
                + e.letter()
                        .filter(known -> v.isYou(e.asker()) || v.isYou(e.maker()))
                        .map(known -> v.say(": " + spelled(known, v) + ".", "答えは" + spelled(known, v) + "です。"))
                        .orElse(v.say(".", ""));
    }

    private static String spelled(Letter letter, Voice v) {
        String quoted = quoted(letter.text().orElse(""), v);
        return switch (letter.kind()) {
            case ORDINARY -> quoted;
            case SMALL_KANA -> v.say("the small kana ", "小さい") + quoted;
            case LONG_VOWEL -> v.say("the long vowel mark ", "長音の") + quoted;
            case NONE -> v.say("there is none, as the reading is shorter", "「無し」");
        };
    }

    private static @Nullable String question(BarbarossaEvent event, Voice v) {
        if (event instanceof QuestionAsked e) {
            String about = sculpture(e.sculpture(), v);
            return v.who(e.asker())
                    + v.say(
                            " asked about " + v.whose(e.maker()) + " " + about + ": " + quoted(e.text(), v),
                            "が" + v.whose(e.maker()) + about + "について" + quoted(e.text(), v) + "と質問しました。");
        } else if (event instanceof QuestionAnswered e) {
            String answer = quoted(reply(e.answer(), v), v);
            return v.who(e.maker()) + v.say(" answered " + answer + ".", "は" + answer + "と答えました。");
        } else if (event instanceof QuestionDisallowed e) {
            return v.who(e.maker())
                    + v.say(" disallowed the question, as it names a topic.", "は、お題そのものをたずねる質問だとして認めませんでした。");
        } else if (event instanceof QuestionLapsed e) {
            String about = sculpture(e.sculpture(), v);
            return v.say(
                    "There will be no answer to " + v.whose(e.asker()) + " question about " + about + ".",
                    about + "への" + v.whose(e.asker()) + "質問は無効になりました。");
        }
        return guess(event, v);
    }

    private static @Nullable String guess(BarbarossaEvent event, Voice v) {
        if (event instanceof GuessMade e) {
            Optional<String> text = e.text()
                    .filter(known -> v.isYou(e.guesser()) || v.isYou(e.maker()))
                    .map(known -> quoted(known, v));
            String at = v.whose(e.maker()) + v.say(" ", "") + sculpture(e.sculpture(), v);
            return v.who(e.guesser())
                    + v.say(
                            text.map(known -> " guessed " + known + " for ").orElse(" made a secret guess at ") + at
                                    + ".",
                            "が" + at + "に" + text.map(known -> known + "と").orElse("こっそり") + "解答しました。");
        } else if (event instanceof GuessJudged e) {
            String at = sculpture(e.sculpture(), v);
            return v.say(
                    v.who(e.guesser()) + " got " + at + (e.correct() ? " right." : " wrong."),
                    at + "への" + v.whose(e.guesser()) + "解答は" + (e.correct() ? "正解です。" : "不正解です。"));
        } else if (event instanceof GuessLapsed e) {
            String at = sculpture(e.sculpture(), v);
            return v.say(
                    "There will be no verdict on " + v.whose(e.guesser()) + " guess at " + at + ".",
                    at + "への" + v.whose(e.guesser()) + "解答は無効になりました。");
        }
        return null;
    }

    private static String reply(Reply reply, Voice v) {
        return switch (reply) {
            case YES -> v.say("yes", "はい");
            case PROBABLY_YES -> v.say("probably yes", "たぶんはい");
            case MAYBE -> v.say("maybe", "そうかもしれない");
            case NEITHER -> v.say("neither yes nor no", "どちらともいえない");
            case DONT_KNOW -> v.say("I don't know", "わからない");
            case PROBABLY_NO -> v.say("probably no", "たぶんいいえ");
            case NO -> v.say("no", "いいえ");
        };
    }

    private static String quoted(String text, Voice v) {
        return v.say("“" + text + "”", "「" + text + "」");
    }
}
