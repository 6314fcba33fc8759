package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.Alphabet;
import dev.facedown.barbarossa.BarbarossaCodes;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.internal.text.Characters;
import dev.facedown.barbarossa.internal.text.NormalForm;
import dev.facedown.barbarossa.internal.text.TextLimits;
import dev.facedown.table.Rejection;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text as players type it: how it is tidied, and what is refused. */
public final class PlayerText {
    /** Longer text is left untrimmed, and so refused as too long without being read. */
    private static final int MAX_PADDED = 10_000;

    private static final Pattern BREAK = Pattern.compile("\r\n|[\t-\r\u0085\u2028\u2029]");

    private PlayerText() {}

    /** Returns the command with its text as the rules read it, so that it means the same. */
    public static BarbarossaCommand tidied(BarbarossaCommand command) {
        if (command instanceof Ask ask) {
            return new Ask(ask.sculpture(), question(ask.text()));
        } else if (command instanceof Guess guess) {
            return new Guess(guess.sculpture(), trimmed(guess.text()));
        } else if (command instanceof Sculpt sculpt && sculpt.synonyms().size() <= TextLimits.MAX_SYNONYMS) {
            return new Sculpt(
                    trimmed(sculpt.topic()),
                    trimmed(sculpt.reading()),
                    sculpt.synonyms().stream().map(PlayerText::trimmed).toList(),
                    isGiven(sculpt.shape()) ? sculpt.shape() : "");
        }
        return command;
    }

    static String trimmed(String text) {
        return text.length() > MAX_PADDED ? text : Characters.trimmed(text);
    }

    static String question(String text) {
        String trimmed = trimmed(text);
        return isPrintableAscii(trimmed) ? trimmed : BREAK.matcher(trimmed).replaceAll(" ");
    }

    static String reading(Sculpt sculpt) {
        return trimmed(isGiven(sculpt.reading()) ? sculpt.reading() : sculpt.topic());
    }

    /** A form sends an empty field for a reading or a shape that was not given. */
    static boolean isGiven(String text) {
        return !trimmed(text).isEmpty();
    }

    /** Checks text that has been tidied. */
    static @Nullable Rejection check(String field, String text, int max) {
        Rejection fault = fault(field, text, max, "");
        return fault == null && isBlank(text) ? Rejections.text(BarbarossaCodes.BLANK_TEXT, field) : fault;
    }

    /** A shape may have tabs and line breaks, as an SVG does. What some databases cannot store is still refused. */
    static @Nullable Rejection checkShape(String shape) {
        return fault("shape", shape, TextLimits.MAX_SHAPE, "\t\n\r\u2028\u2029");
    }

    static @Nullable Rejection checkReading(String reading, Alphabet alphabet) {
        Rejection fault = fault("reading", reading, TextLimits.MAX_NAME, "");
        if (fault != null || alphabet.isReading(reading)) {
            return fault;
        }
        return Rejection.of(
                NormalForm.hasHan(reading) ? BarbarossaCodes.READING_HAS_HAN : BarbarossaCodes.READING_HAS_NO_LETTER);
    }

    private static @Nullable Rejection fault(String field, String text, int max, String allowed) {
        if (text.length() > max && text.codePointCount(0, text.length()) > max) {
            return Rejections.text(BarbarossaCodes.TEXT_TOO_LONG, field).with("max", max);
        }
        if (isPrintableAscii(text)) {
            return null;
        }
        for (int c : text.codePoints().toArray()) {
            if (Character.getType(c) == Character.SURROGATE) {
                return Rejections.text(BarbarossaCodes.LONE_SURROGATE, field);
            }
            if ((Character.isISOControl(c) || c == '\u2028' || c == '\u2029') && allowed.indexOf(c) < 0) {
                return Rejections.text(BarbarossaCodes.CONTROL_CHARACTER, field);
            }
        }
        return null;
    }

    /** Text that shows nothing is blank, whatever invisible characters it holds. */
    private static boolean isBlank(String text) {
        return isPrintableAscii(text)
                ? text.isEmpty()
                : text.codePoints()
                        .allMatch(c -> Characters.isWhiteSpace(c)
                                || Character.getType(c) == Character.FORMAT
                                || Characters.isVariationSelector(c));
    }

    private static boolean isPrintableAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }
}
