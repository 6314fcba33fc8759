package dev.facedown.barbarossa.internal.topics;

import dev.facedown.barbarossa.internal.text.LanguageTags;
import dev.facedown.barbarossa.internal.text.NormalForm;
import dev.facedown.barbarossa.internal.text.Unicode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words of a header row. They are listed here, as the JDK's names differ by release, and one of them is "Ewe". */
final class Headings {
    enum Content {
        NAMES,
        READING,
        SHAPE,
        TRAITS,
        NOTES
    }

    /** A heading is certain unless it could be a topic, as "Danish" and "hi-fi" could. */
    record Heading(Content content, @Nullable Locale language, boolean certain) {}

    private static final int MAX_LENGTH = 60;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[ _:.()]+");
    private static final Set<String> ALSO_THINGS = Set.of("danish", "polish", "uk", "it", "hi", "he", "el", "ar");
    private static final Map<String, Locale> LANGUAGES = new HashMap<>();
    private static final Map<String, Heading> CONTENTS = new HashMap<>();

    static {
        String languages = """
                en english englisch 英語 英語名 英名
                ja japanese japanisch 日本語 日本語名 和名
                de german deutsch ドイツ語
                fr french français francais französisch フランス語
                es spanish español espanol spanisch スペイン語
                it italian italiano italienisch イタリア語
                pt portuguese português portugiesisch ポルトガル語
                zh chinese 中文 chinesisch 中国語
                ko korean 한국어 koreanisch 韓国語
                ru russian русский russisch ロシア語
                nl dutch nederlands
                sv swedish svenska
                da danish dansk
                nb norwegian norsk
                fi finnish suomi
                pl polish polski
                cs czech čeština
                hu hungarian magyar
                ro romanian română
                uk ukrainian українська
                el greek ελληνικά
                tr turkish türkçe
                ar arabic العربية
                he hebrew עברית
                fa persian فارسی
                hi hindi हिन्दी हिंदी
                th thai ไทย
                vi vietnamese tiếng-việt
                id indonesian bahasa-indonesia""";
        for (String line : languages.split("\n", -1)) {
            for (String name : line.split(" ", -1)) {
                LANGUAGES.put(name, new Locale(line.substring(0, 2)));
            }
        }
        add(Content.NAMES, Locale.ENGLISH, "name names topic topics word words");
        add(Content.NAMES, Locale.GERMAN, "begriff begriffe wort wörter");
        add(Content.NAMES, Locale.JAPANESE, "お題 名前 単語");
        add(Content.READING, null, "reading readings kana furigana pinyin lesung よみ 読み 読み方 よみがな 読み仮名 ふりがな フリガナ");
        add(Content.SHAPE, null, "shape shapes form 形");
        add(Content.TRAITS, null, "trait traits merkmale eigenschaften 特徴");
        add(Content.NOTES, null, "note notes comment comments # id no nr notiz notizen メモ 備考 番号");
    }

    private Headings() {}

    private static void add(Content content, @Nullable Locale language, String words) {
        for (String word : words.split(" ", -1)) {
            CONTENTS.put(word, new Heading(content, language, language != null));
        }
    }

    /** Returns whether a row is meant as a header. It may still have a heading that is unknown, or comes twice. */
    static boolean isHeader(List<String> cells) {
        if (cells.stream().limit(2).allMatch(cell -> read(cell).isEmpty())) {
            return false;
        }
        List<Heading> known = new ArrayList<>();
        cells.forEach(cell -> read(cell).ifPresent(known::add));
        long filled = cells.stream().filter(cell -> !cell.isEmpty()).count();
        boolean flawless = known.stream().distinct().count() == filled;
        // As in "name | 名前 | なまえ" and "English | 英語 | えいご".
        boolean translates = !NormalForm.hasJapanese(cells.get(0))
                && cells.stream().skip(1).limit(2).anyMatch(NormalForm::hasJapanese);
        return known.stream().anyMatch(heading -> heading.content() == Content.NAMES)
                && (known.stream().distinct().count() > 1 || known.get(0).certain())
                && (flawless || known.size() > 2 || !translates);
    }

    /** Reads a heading such as "German", "pt-BR", "Japanese reading", "traits" or "name (haw)". */
    static Optional<Heading> read(String cell) {
        if (cell.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        String text = Unicode.nfkc(cell).toLowerCase(Locale.ROOT);
        Heading content = null;
        List<String> rest = new ArrayList<>();
        for (String word : BETWEEN_WORDS.split(text, -1)) {
            // In "name (id)" the second word is a language.
            if (content == null && CONTENTS.containsKey(word)) {
                content = CONTENTS.get(word);
            } else if (!word.isEmpty()) {
                rest.add(word);
            }
        }
        if (rest.isEmpty()) {
            return Optional.ofNullable(content);
        }
        String name = String.join("-", rest);
        Content held = content == null ? Content.NAMES : content.content();
        boolean anyTag = content != null && text.endsWith(")");
        boolean certain = anyTag || (LANGUAGES.containsKey(name) && (content != null || !ALSO_THINGS.contains(name)));
        return Optional.ofNullable(LANGUAGES.get(name))
                .or(() -> LanguageTags.parse(name).filter(tag -> anyTag || LANGUAGES.containsKey(tag.getLanguage())))
                .map(language -> new Heading(held, language, certain));
    }
}
