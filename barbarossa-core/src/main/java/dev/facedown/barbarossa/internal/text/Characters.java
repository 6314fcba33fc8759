package dev.facedown.barbarossa.internal.text;

/** Classes of characters that the JDK has no test for. */
public final class Characters {
    private Characters() {}

    /** Unicode's White_Space. */
    public static boolean isWhiteSpace(int c) {
        return (c >= '\t' && c <= '\r') || c == 0x85 || Character.isSpaceChar(c);
    }

    /** Unlike {@link String#strip}, this takes no-break spaces too, and leaves control characters to be refused. */
    public static String trimmed(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isWhiteSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isWhiteSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    public static boolean isVariationSelector(int c) {
        return (c >= 0xFE00 && c <= 0xFE0F)
                || (c >= 0xE0100 && c <= 0xE01EF)
                || (c >= 0x180B && c <= 0x180F && c != 0x180E);
    }

    static boolean isMark(int c) {
        return Character.getType(c) == Character.NON_SPACING_MARK;
    }

    /** Returns the one character for a letter with a mark, or -1 if there is none. */
    static int composed(int base, int mark) {
        String joined = Unicode.nfc(new String(new int[] {base, mark}, 0, 2));
        return joined.length() == 1 ? joined.charAt(0) : -1;
    }

    static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }
}
