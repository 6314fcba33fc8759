package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.text.TextLimits.MAX_NAME;

import dev.facedown.barbarossa.Alphabet;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.internal.text.NormalForm;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a topic's names and readings, and refuses a row that would pass for a topic though it was meant otherwise. */
record NameCells(Row row, Layout layout) {
    private static final Pattern TYPED_COLUMNS = Pattern.compile("[A-Za-z] ?[，、；]");

    Wordings names() {
        Wordings names = WordingCells.NAME.read(row, layout);
        for (String name : names.all()) {
            if (RowReader.hasBar(name)) {
                throw row.error("the name \"" + name + "\" has a bar, but this line's columns are a spreadsheet's");
            }
            if (Row.typeOf(name) != Row.Type.TOPIC) {
                throw row.error("\"" + name + "\" must be in the first column");
            }
            if (isQuestion(name) && !isQuestion(names.all().get(0))) {
                throw row.error("\"" + name + "\" is a question, but the line does not start \"trait:\"");
            }
        }
        if (!layout.hasHeader()) {
            requireEnglishThenJapanese();
        }
        return names;
    }

    private static boolean isQuestion(String name) {
        return name.endsWith("?") || name.endsWith("？");
    }

    private void requireEnglishThenJapanese() {
        String english = row.cell(0);
        String japanese = row.cell(1);
        if (TYPED_COLUMNS.matcher(english).find() && NormalForm.hasJapanese(english)) {
            throw row.error("\"" + english + "\" looks like two columns: put a bar between them");
        }
        if (!row.isExported() || japanese.isEmpty() || Letters.match(english, japanese)) {
            return;
        }
        if (NormalForm.hasJapanese(english)) {
            throw row.error("\"" + english + "\" is in the English column: for another order, start with a header row"
                    + " such as \"Japanese,Reading,English\"");
        }
        if (!NormalForm.hasJapanese(japanese + row.cell(2))) {
            throw row.error("\"" + japanese + "\" is in the Japanese column: for other languages, start with a header"
                    + " row that names them in English or by tag, such as \"English,German\","
                    + " and put quotes around a name that has a comma");
        }
    }

    /** Returns the reading of the usual name in each language that has names. */
    Map<Locale, String> readings(Wordings names) {
        Map<Locale, String> readings = new LinkedHashMap<>();
        for (Locale language : layout.languages()) {
            String given = row.cell(layout.reading(language));
            if (!names.in(language).isEmpty()) {
                readings.put(language, reading(language, names.in(language), given));
            } else if (!given.isEmpty()) {
                throw row.error("there is a reading, but no name in column " + (layout.names(language) + 1));
            }
        }
        return readings;
    }

    private String reading(Locale language, List<String> names, String given) {
        Alphabet alphabet = Alphabet.of(language);
        int column = layout.reading(language);
        if (column < 0) {
            names.stream().filter(name -> !alphabet.isReading(name)).findFirst().ifPresent(name -> {
                throw row.error("\"" + name + "\" has kanji, so it "
                        + (layout.hasHeader()
                                ? "needs a column headed \"reading\" after its own"
                                : "belongs in the second column, before its reading"));
            });
        }
        String reading = given.isEmpty() ? names.get(0) : given;
        WordingCells.requireValue(row, reading);
        row.check(reading, "reading", MAX_NAME);
        if (!alphabet.isReading(reading)) {
            throw row.error("\"" + names.get(0) + "\" needs a reading without kanji in column " + (column + 1));
        }
        return reading;
    }
}
