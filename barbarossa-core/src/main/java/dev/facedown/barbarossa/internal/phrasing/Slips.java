package dev.facedown.barbarossa.internal.phrasing;

import dev.facedown.barbarossa.internal.text.NormalForm;

/** Tells a mistyped word from another word. Nobody slips on the first letter, and that keeps donkey from monkey. */
public final class Slips {
    private Slips() {}

    /** Whether one letter was added, dropped or changed, or two were swapped. F and ph count as one letter. */
    public static boolean isSlip(String typed, String meant) {
        return Difference.of(typed, meant).isOneEdit()
                || (typed.contains("ph") != meant.contains("ph")
                        && typed.replace("ph", "f").equals(meant.replace("ph", "f")));
    }

    /** Whether it is a slip that seldom makes a word: a swap, a letter doubled or not, a vowel dropped or changed. */
    static boolean isTypo(String typed, String meant) {
        Difference difference = Difference.of(typed, meant);
        if (meant.length() < 4 || !difference.isOneEdit()) {
            return false;
        }
        String edit = difference.typed() + difference.meant();
        return edit.length() == 4
                || (edit.length() == 1 && difference.before().endsWith(edit))
                || (isVowels(edit) && !difference.meant().isEmpty() && meant.length() > 3 + edit.length());
    }

    private static boolean isVowels(String letters) {
        return letters.chars().allMatch(c -> "aeiou".indexOf(c) >= 0);
    }

    /** What is left of two words between their common start and their common end. */
    private record Difference(String before, String typed, String meant) {
        static Difference of(String typed, String meant) {
            int shorter = Math.min(typed.length(), meant.length());
            int start = 0;
            while (start < shorter && typed.charAt(start) == meant.charAt(start)) {
                start++;
            }
            int end = 0;
            while (start + end < shorter
                    && typed.charAt(typed.length() - 1 - end) == meant.charAt(meant.length() - 1 - end)) {
                end++;
            }
            return new Difference(
                    typed.substring(0, start),
                    typed.substring(start, typed.length() - end),
                    meant.substring(start, meant.length() - end));
        }

        boolean isOneEdit() {
            boolean swapped = typed.length() == 2 && meant.equals(typed.substring(1) + typed.charAt(0));
            String edit = typed + meant;
            return !before.isEmpty()
                    && (swapped || Math.max(typed.length(), meant.length()) == 1)
                    // A digit, an emoji or a Han character says too much to be a slip.
                    && edit.chars().allMatch(Character::isLetter)
                    && !NormalForm.hasHan(edit);
        }
    }
}
