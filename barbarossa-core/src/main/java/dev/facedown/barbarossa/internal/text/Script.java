package dev.facedown.barbarossa.internal.text;

/** The writing systems that have rules of their own here. */
enum Script {
    ARABIC("Arab"),
    CYRILLIC("Cyrl"),
    GREEK("Grek"),
    HAN("Hani"),
    HEBREW("Hebr"),
    HIRAGANA("Hira"),
    KATAKANA("Kana"),
    LATIN("Latn");

    /** From ISO 15924. */
    private final String code;

    Script(String code) {
        this.code = code;
    }

    boolean has(int c) {
        return JavaScript.isRunning()
                ? JavaScript.isInScript(c, code)
                : Character.UnicodeScript.of(c).name().equals(name());
    }
}
