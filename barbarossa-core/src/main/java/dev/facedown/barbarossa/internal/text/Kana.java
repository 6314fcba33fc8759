package dev.facedown.barbarossa.internal.text;

import java.util.Arrays;
import java.util.List;

/** A fast path for text of only precomposed, full-width kana and ー, which is already in its {@link NormalForm}. */
public final class Kana {
    private static final int KATAKANA_TO_HIRAGANA = 'ア' - 'あ';

    private Kana() {}

    public static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!(c >= 'ぁ' && c <= 'ゖ') && !isKatakana(c) && c != 'ー') {
                return false;
            }
        }
        return true;
    }

    static List<String> letters(String plain) {
        String[] letters = new String[plain.length()];
        Arrays.setAll(letters, i -> plain.substring(i, i + 1));
        return List.of(letters);
    }

    public static String asHiragana(String plain) {
        char[] letters = plain.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = (char) asHiragana(letters[i]);
        }
        return new String(letters);
    }

    /** Any other character stays as it is. */
    static int asHiragana(int c) {
        return isKatakana(c) || c == 'ヽ' ? c - KATAKANA_TO_HIRAGANA : c;
    }

    /** Loanwords are written with either, as ヴァイオリン and バイオリン are. Takes hiragana. */
    static String withBForV(String text) {
        return text.indexOf('ゔ') < 0
                ? text
                : text.replace("ゔぁ", "ば")
                        .replace("ゔぃ", "び")
                        .replace("ゔぇ", "べ")
                        .replace("ゔぉ", "ぼ")
                        .replace("ゔゅ", "びゅ")
                        .replace("ゔぅ", "ぶ")
                        .replace("ゔ", "ぶ");
    }

    private static boolean isKatakana(int c) {
        return c >= 'ァ' && c <= 'ヶ';
    }
}
