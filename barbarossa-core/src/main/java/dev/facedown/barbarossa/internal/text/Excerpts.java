package dev.facedown.barbarossa.internal.text;

/** Fits a player's text into a line. */
public final class Excerpts {
    /** What an erasure leaves of a text. */
    public static final String ERASED = "[…]";

    private Excerpts() {}

    /** Trims a text, and makes each run of white space in it one space. */
    public static String oneLine(String text) {
        StringBuilder line = new StringBuilder();
        boolean afterSpace = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean space = Characters.isWhiteSpace(c) || Character.isISOControl(c);
            if (!space || !afterSpace) {
                line.append(space ? ' ' : c);
            }
            afterSpace = space;
        }
        return Characters.trimmed(line.toString());
    }

    /** Returns the first whole characters that fit in this many code points. */
    public static String start(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        int end = 0;
        for (String character : Unicode.graphemes(text)) {
            if (text.codePointCount(0, end + character.length()) > most) {
                break;
            }
            end += character.length();
        }
        return text.substring(0, end);
    }
}
