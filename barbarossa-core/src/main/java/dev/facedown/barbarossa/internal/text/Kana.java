package dev.facedown.barbarossa.internal.text;

/** Hiragana and katakana. Plain kana are the precomposed, full-width ones and ー. */
public final class Kana {
    private static final int KATAKANA_TO_HIRAGANA = 'ア' - 'あ';

    private Kana() {}

    public static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isPlain(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    static boolean isPlain(char c) {
        return (c >= 'ぁ' && c <= 'ゖ') || isKatakana(c) || c == 'ー';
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
