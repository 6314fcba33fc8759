package dev.facedown.barbarossa.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Splits a text into the letters that a player can ask for. */
public final class LetterSplitter {
    /** Apostrophes that Unicode files as letters, and the tatweel, which only stretches an Arabic word. */
    private static final String FALSE_LETTERS = "ʹʻʼʽʾʿˈˊˋꞌ\u0640";

    /** The letter that each ASCII character is, or the empty string. Most text needs nothing more. */
    private static final List<String> ASCII = IntStream.range(0, 0x80)
            .mapToObj(c -> String.join("", spell(String.valueOf((char) c), Orthography.GENERAL)))
            .toList();

    private LetterSplitter() {}

    public static List<String> split(String text, Orthography orthography) {
        if (!Characters.isAscii(text) || orthography.hasDotlessI()) {
            return Kana.isPlain(text) ? Kana.letters(text) : spell(text, orthography);
        }
        List<String> letters = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); i++) {
            String letter = ASCII.get(text.charAt(i));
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
