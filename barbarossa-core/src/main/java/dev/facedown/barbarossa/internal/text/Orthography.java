package dev.facedown.barbarossa.internal.text;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What sets one language's spelling apart.
 *
 * @param ownLetters the letters that are no variant of another, in lower case
 * @param spellsOutUmlauts whether ä ö ü may be written ae oe ue, and not a o u
 * @param hanIsLetter whether a Han character is a letter, and needs no reading
 */
public record Orthography(String ownLetters, boolean spellsOutUmlauts, boolean hanIsLetter) {
    /** With no language, words are matched as in German and Japanese, the languages of the game's editions. */
    public static final Orthography GENERAL = new Orthography("", true, false);

    private static final Map<String, Orthography> BY_LANGUAGE = new HashMap<>();

    static {
        add("af ca cy en fr ga id it ms nl pt sw", "");
        add("es eu fil gl tl", "ñ");
        add("fi sv", "åäö");
        add("da nb nn no", "åø");
        add("is", "áéíóúýö");
        add("fo", "áíóúýø");
        add("et", "äöõüšž");
        add("lv", "āčēģīķļņšūž");
        add("lt", "ąčęėįšųūž");
        add("pl", "ąćęłńóśźż");
        add("cs", "áčďéěíňóřšťúůýž");
        add("sk", "áäčďéíĺľňóôŕšťúýž");
        add("sl", "čšž");
        add("bs hr sr", "čćđšž");
        add("hu", "áéíóöőúüű");
        add("ro", "ăâîşţ");
        add("az tr", "çğıöşü");
        add("sq", "çë");
        add("mt", "ċġħż");
        add("eo", "ĉĝĥĵŝŭ");
        add("be", "ё");
        // A vowel with two marks keeps each that it keeps alone.
        add("vi", "ăâđêôơưàáảãạèéẻẽẹìíỉĩịòóỏõọùúủũụỳýỷỹỵ");
        for (String chinese : new String[] {"cmn", "yue", "zh"}) {
            BY_LANGUAGE.put(chinese, new Orthography("", false, true));
        }
    }

    private static void add(String languages, String ownLetters) {
        for (String language : languages.split(" ", -1)) {
            BY_LANGUAGE.put(language, new Orthography(ownLetters, false, false));
        }
    }

    public static Orthography of(Locale language) {
        return BY_LANGUAGE.getOrDefault(LanguageCodes.usual(language.getLanguage()), GENERAL);
    }

    /** Returns whether a text has a letter, and no Han character unless those are letters. */
    public boolean isReading(String text) {
        return (hanIsLetter || !NormalForm.hasHan(text))
                && !LetterSplitter.split(text, this).isEmpty();
    }

    // Written out, since a record's own take tens of milliseconds to link.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Orthography that
                && ownLetters.equals(that.ownLetters)
                && spellsOutUmlauts == that.spellsOutUmlauts
                && hanIsLetter == that.hanIsLetter;
    }

    @Override
    public int hashCode() {
        return ownLetters.hashCode();
    }

    boolean hasOwn(int letter) {
        return ownLetters.indexOf(letter) >= 0;
    }

    /** Where ı is a letter, I is its capital. */
    boolean hasDotlessI() {
        return hasOwn('ı');
    }

    boolean hasVietnameseTones() {
        return hasOwn('ả');
    }
}
