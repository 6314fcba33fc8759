package dev.facedown.barbarossa.internal.text;

import java.util.ArrayList;
import java.util.List;

/** Splits a text into the letters that a player can ask for. */
public final class LetterSplitter {
    /** Apostrophes that Unicode files as letters, and the tatweel, which only stretches an Arabic word. */
    private static final String FALSE_LETTERS = "ʹʻʼʽʾʿˈˊˋꞌ\u0640";

    /** The letter that each ASCII character is, or the empty string. */
    private static final String[] ASCII = new String[0x80];

    static {
        for (char c = 0; c < ASCII.length; c++) {
            ASCII[c] = isLetter(c) && c != '`' ? String.valueOf(Character.toLowerCase(c)) : "";
        }
    }

    private LetterSplitter() {}

    public static List<String> split(String text, Orthography orthography) {
        if (orthography.hasDotlessI() || !PlainText.isSpelledAsTyped(text)) {
            return spell(text, orthography);
        }
        List<String> letters = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            String letter = c < ASCII.length ? ASCII[c] : isLetter(c) ? String.valueOf(c) : "";
            if (!letter.isEmpty()) {
                letters.add(letter);
            }
        }
        return List.copyOf(letters);
    }

    private static List<String> spell(String text, Orthography orthography) {
        return Unicode.graphemes(NormalForm.of(text, orthography)).stream()
                .filter(cluster -> isLetter(cluster.codePointAt(0)))
                .toList();
    }

    private static boolean isLetter(int c) {
        return switch (Character.getType(c)) {
            case Character.CONNECTOR_PUNCTUATION,
                    Character.DASH_PUNCTUATION,
                    Character.START_PUNCTUATION,
                    Character.END_PUNCTUATION,
                    Character.INITIAL_QUOTE_PUNCTUATION,
                    Character.FINAL_QUOTE_PUNCTUATION,
                    Character.OTHER_PUNCTUATION -> false;
            default -> c != '=' && FALSE_LETTERS.indexOf(c) < 0 && !Characters.isWhiteSpace(c);
        };
    }
}
