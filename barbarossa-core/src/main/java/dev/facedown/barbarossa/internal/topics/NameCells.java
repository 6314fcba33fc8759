package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.topics.Problems.refuseIf;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.internal.text.Orthography;
import dev.facedown.barbarossa.internal.topics.Headings.Content;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a topic's names and readings, and refuses a row that would pass for a topic though it was meant otherwise. */
record NameCells(Row row, Layout layout) {
    private static final Pattern TYPED_COLUMNS = Pattern.compile("[A-Za-z] ?[，、；]");
    private static final String ADD_A_HEADER = " column: start with a header row that names every column, such as"
            + " \"English,German\" or \"word,hint,hint\", or write one word to a line;"
            + " put quotes around a name that has a comma";
    private static final String HAN = "%s has Han characters: for Chinese, put the header \"Chinese\" above the words;"
            + " Japanese belongs in the second column before its reading, or needs a column headed \"reading\"";

    Wordings names() {
        if (layout.hasHeader()) {
            requireHeadings(layout.header);
        } else {
            requireEnglishThenJapanese(TextKind.start(row.cell(0)), TextKind.start(row.cell(1)));
        }
        row.requireWidth(layout.header.cells());
        List<Locale> languages = layout.languages;
        Wordings names = TextKind.NAME.read(languages, i -> row.cell(layout.column(Content.NAMES, languages.get(i))));
        List<String> all = names.all();
        for (String name : all) {
            refuseIf(Row.hasBar(name), "the name %s has a bar, but this line's columns are a spreadsheet's", name);
            refuseIf(Row.isDefinition(name), "%s must be in the first column", name);
            boolean stray = Row.endsInQuestionMark(name) && !Row.endsInQuestionMark(all.get(0));
            refuseIf(stray, "%s is a question, but the line does not start \"trait:\"", name);
        }
        return names;
    }

    private void requireHeadings(Row header) {
        int width = row.width();
        // Under "word | Wort", the same row may be a topic.
        boolean mayBeTopic = width == 1 || (layout.lenient && layout.languages.size() == width);
        boolean again = !mayBeTopic && row.cells().equals(header.cells());
        refuseIf(again, "the header row of line %s comes again", header.line());
        for (int column = 0; column < Math.min(width, header.width()) && !layout.lenient; column++) {
            boolean lost = header.cell(column).isEmpty() && !row.cell(column).isEmpty();
            refuseIf(lost, "column %s has no heading on line %s", column + 1, header.line());
        }
    }

    private void requireEnglishThenJapanese(String english, String japanese) {
        boolean header = row.width() > 1 && Headings.isHeader(row.cells());
        refuseIf(header, "a header row must come before the topics: start a title with #");
        boolean typed = TYPED_COLUMNS.matcher(english).find() && TextKind.isJapanese(english);
        refuseIf(typed, "%s looks like two columns: put a bar between them", english);
        if (row.exported() && !japanese.isEmpty() && !Letters.match(english, japanese)) {
            refuseIf(TextKind.isJapanese(english), "%s is in the English" + ADD_A_HEADER, english);
            refuseIf(!Row.isTranslated(row.cells()), "%s is in the Japanese" + ADD_A_HEADER, japanese);
        }
    }

    /** Returns the readings that are given. */
    Map<Locale, String> readings(Wordings names) {
        Map<Locale, String> readings = new HashMap<>();
        for (Locale language : layout.languages) {
            Orthography alphabet = Orthography.of(language);
            int column = layout.column(Content.READING, language);
            List<String> own = names.in(language);
            TextKind.READING.wordings(row.cell(column)).forEach(given -> readings.put(language, given));
            if (own.isEmpty()) {
                int missing = layout.column(Content.NAMES, language) + 1;
                refuseIf(readings.containsKey(language), "there is a reading, but no name in column %s", missing);
            } else if (column >= 0) {
                boolean readable = alphabet.isReading(readings.getOrDefault(language, own.get(0)));
                refuseIf(!readable, "%s needs a reading without kanji in column %s", own.get(0), column + 1);
            } else {
                own.forEach(name -> refuseIf(!alphabet.isReading(name), HAN, name));
            }
        }
        return readings;
    }
}
