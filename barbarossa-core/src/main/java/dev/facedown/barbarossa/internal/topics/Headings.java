package dev.facedown.barbarossa.internal.topics;

import dev.facedown.barbarossa.internal.text.LanguageTags;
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
    private static final int MAX_TITLES = 5;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[ _:.()]+");
    private static final Set<String> ALSO_THINGS = Set.of("danish", "polish", "uk", "hi", "he", "el", "ar");
    private static final Map<String, Locale> LANGUAGES = new HashMap<>();
    private static final Map<String, Heading> CONTENTS = new HashMap<>();

    static {
        // Each language's tag and names, and after a colon its words for "word".
        String languages = """
                en english englisch 英語 英語名 英名: name names topic topics word words
                ja japanese japanisch 日本語 日本語名 和名: お題 名前 単語, zh chinese 中文 chinesisch 中国語: 词语 詞語
                de german deutsch ドイツ語: begriff begriffe wort wörter, nl dutch nederlands: woord woorden
                fr french français francais französisch フランス語: mot mots, ru russian русский russisch ロシア語: слово
                es spanish español espanol spanisch スペイン語: palabra palabras, ko korean 한국어 koreanisch 韓国語: 단어
                pt portuguese português portugiesisch ポルトガル語: palavra palavras, tr turkish türkçe, th thai ไทย
                it italian italiano italienisch イタリア語: parola, sv swedish svenska, da danish dansk, nb norwegian norsk
                fi finnish suomi, pl polish polski, cs czech čeština, hu hungarian magyar, ro romanian română
                uk ukrainian українська, el greek ελληνικά, hi hindi हिन्दी हिंदी, vi vietnamese tiếng-việt
                id indonesian bahasa-indonesia, ar arabic العربية, he hebrew עברית, fa persian فارسی""";
        for (String entry : languages.split(", |\n", -1)) {
            Locale language = new Locale(entry.substring(0, 2));
            List<String> parts = List.of(entry.split(": ", -1));
            List.of(parts.get(0).split(" ", -1)).forEach(name -> LANGUAGES.put(name, language));
            parts.stream().skip(1).forEach(words -> add(Content.NAMES, language, words));
        }
        add(Content.READING, null, "reading readings kana furigana pinyin lesung よみ 読み 読み方 よみがな 読み仮名 ふりがな フリガナ");
        add(Content.SHAPE, null, "shape shapes form 形");
        add(Content.TRAITS, null, "trait traits merkmale eigenschaften 特徴");
        add(Content.NOTES, null, "note notes comment comments remarks source # id no nr notiz notizen メモ 備考 番号");
        add(Content.NOTES, null, "category categories difficulty hint hints level theme type tags points description");
        add(Content.NOTES, null, "kategorie schwierigkeit hinweis カテゴリ カテゴリー ジャンル 難易度 ヒント 分类 类别 难度 提示");
    }

    private Headings() {}

    private static void add(Content content, @Nullable Locale language, String words) {
        for (String word : words.split(" ", -1)) {
            CONTENTS.put(word, new Heading(content, language, language != null));
        }
    }

    /** Returns the header's place among the rows, or -1. Only a few titles, of one cell each, may stand above it. */
    static int find(List<Row> rows) {
        for (int i = 0; i < rows.size() && i <= MAX_TITLES; i++) {
            if (isHeaderAt(rows, i)) {
                return i;
            } else if (filled(rows.get(i).cells()) > 1) {
                break;
            }
        }
        return -1;
    }

    private static boolean isHeaderAt(List<Row> rows, int i) {
        Row row = rows.get(i);
        int known = known(row.cells()).size();
        if (i == rows.size() - 1) {
            // It would leave no topic, so it is more likely a line of words, unless every one is a heading.
            return isHeader(row.cells()) && known == row.width() && (i == 0 || known > 1);
        }
        Row top = rows.get(0);
        Row below = rows.get(i + 1);
        // Above a word in Greek, Cyrillic, Hebrew, Arabic or an Indian script, "he" and "hi" are no topics.
        boolean tag = ALSO_THINGS.contains(row.cell(0)) && below.cell(0).matches("[\u0370-\u0dff].*");
        // One heading turns the row above into a title only if that has several words, and a blank line follows.
        boolean blankAbove = top.line() + 1 < row.line() && below.line() == row.line() + 1;
        boolean underTitle = i == 1 && blankAbove && top.cell(0).contains(" ");
        return (tag || isHeader(row.cells())) && (i == 0 || known > 1 || underTitle);
    }

    static boolean namesALanguage(String cell) {
        return !CONTENTS.containsKey(cell.toLowerCase(Locale.ROOT))
                && read(cell).map(Heading::language).isPresent();
    }

    /** Returns whether a row is meant as a header. It may still have a heading that is unknown, or comes twice. */
    static boolean isHeader(List<String> cells) {
        if (cells.stream().limit(2).allMatch(cell -> read(cell).isEmpty())) {
            return false;
        }
        List<Heading> known = known(cells);
        long distinct = known.stream().distinct().count();
        // Topics such as "name | 名前 | なまえ" and "English | 英語 | えいご" are no headers.
        return known.stream().anyMatch(heading -> heading.content() == Content.NAMES)
                && (distinct > 1 || known.get(0).certain())
                && (distinct == filled(cells) || known.size() > 2 || !Row.isTranslated(cells));
    }

    private static List<Heading> known(List<String> cells) {
        return cells.stream().map(Headings::read).flatMap(Optional::stream).toList();
    }

    private static long filled(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isEmpty()).count();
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
        if (rest.isEmpty() || (content != null && content.content() == Content.NOTES)) {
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
