package dev.facedown.barbarossa.internal.text;

/**
 * The start of a player's text, on one line.
 *
 * @param isCut whether more text followed
 */
public record Excerpt(String text, boolean isCut) {
    /** Makes each run of white space one space, and keeps the whole characters that fit in this many code points. */
    public static Excerpt of(String text, int most) {
        String line = oneLine(text);
        if (line.codePointCount(0, line.length()) <= most) {
            return new Excerpt(line, false);
        }
        StringBuilder start = new StringBuilder();
        int room = most;
        for (String character : Unicode.graphemes(line)) {
            room -= character.codePointCount(0, character.length());
            if (room < 0) {
                break;
            }
            start.append(character);
        }
        return new Excerpt(Characters.trimmed(start.toString()), true);
    }

    private static String oneLine(String text) {
        StringBuilder line = new StringBuilder();
        boolean afterSpace = false;
        for (char c : text.toCharArray()) {
            boolean space = Characters.isWhiteSpace(c) || Character.isISOControl(c);
            if (!space || !afterSpace) {
                line.append(space ? ' ' : c);
            }
            afterSpace = space;
        }
        return Characters.trimmed(line.toString());
    }

    /** Leaves out the text, which is a player's. */
    @Override
    public String toString() {
        return "Excerpt";
    }
}
