package dev.facedown.table.internal.messages;

import java.util.function.UnaryOperator;

/**
 * Keeps a name or a player's text from reordering the sentence around it, by the isolates of Unicode's bidirectional
 * algorithm (UAX #9). The characters are listed here, so that every platform isolates the same texts.
 */
final class Isolation {
    private static final String FIRST_STRONG_ISOLATE = "\u2068";
    private static final String POP_ISOLATE = "\u2069";
    private static final String PARAGRAPH_SEPARATORS = "\n\r\u001C\u001D\u001E\u0085\u2029";

    /** First and last: the blocks of right-to-left scripts, and the directional marks and controls. */
    private static final int[] DIRECTIONAL = {
        0x0590, 0x08FF, 0x200E, 0x200F, 0x202A, 0x202E, 0x2066, 0x2069, 0xFB1D, 0xFDFF, 0xFE70, 0xFEFE, 0x10800,
        0x10FFF, 0x1E800, 0x1EFFF
    };

    private Isolation() {}

    /** Returns the text escaped, and isolated if it needs to be. The isolates themselves are not escaped. */
    static String of(String text, UnaryOperator<String> escape) {
        if (!isDirectional(text)) {
            return escape.apply(text);
        }
        // The end of a paragraph closes every isolate, so each paragraph gets its own.
        StringBuilder isolated = new StringBuilder();
        int start = 0;
        for (int end = 0; end < text.length(); end++) {
            if (PARAGRAPH_SEPARATORS.indexOf(text.charAt(end)) >= 0) {
                isolated.append(paragraph(text.substring(start, end), escape))
                        .append(escape.apply(text.substring(end, end + 1)));
                start = end + 1;
            }
        }
        return isolated.append(paragraph(text.substring(start), escape)).toString();
    }

    /** A stray pop in the text would close our isolate early, and an unclosed isolate would take our pop. */
    private static String paragraph(String text, UnaryOperator<String> escape) {
        int unclosed = 0;
        int strayPops = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= 0x2066 && c <= 0x2068) {
                unclosed++;
            } else if (c == 0x2069 && unclosed > 0) {
                unclosed--;
            } else if (c == 0x2069) {
                strayPops++;
            }
        }
        return text.isEmpty()
                ? text
                : FIRST_STRONG_ISOLATE.repeat(1 + strayPops) + escape.apply(text) + POP_ISOLATE.repeat(1 + unclosed);
    }

    private static boolean isDirectional(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            // Latin, Greek, Cyrillic, Chinese, Japanese and Korean need no search.
            boolean plain = c < 0x0590 || (c > 0x2069 && c < Character.MIN_SURROGATE);
            if (!plain && isDirectional(text.codePointAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isDirectional(int codePoint) {
        for (int range = 0; range < DIRECTIONAL.length && codePoint >= DIRECTIONAL[range]; range += 2) {
            if (codePoint <= DIRECTIONAL[range + 1]) {
                return true;
            }
        }
        return false;
    }
}
