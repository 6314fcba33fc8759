package dev.facedown.barbarossa.internal.topics;

import dev.facedown.barbarossa.internal.text.TextLimits;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The three kinds of text that a row gives in each language. A slash separates wordings. The full-width one does so
 * only where it cannot be part of the text, which it is in "AC／DC" and "白／黒ですか？".
 */
enum WordingCells {
    NAME("name", TextLimits.MAX_NAME, Pattern.compile("/|(?<![A-Z0-9])／|／(?![A-Z0-9])")),
    QUESTION("question", TextLimits.MAX_QUESTION, Pattern.compile("/|(?<=[?？か])[ 　]?／")),
    CLUE("clue", TextLimits.MAX_SHAPE, Pattern.compile("/"));

    private final String what;
    private final int maxLength;
    private final Pattern separator;

    WordingCells(String what, int maxLength, Pattern separator) {
        this.what = what;
        this.maxLength = maxLength;
        this.separator = separator;
    }

    Wordings read(Row row, Layout layout) {
        Map<Locale, List<String>> byLanguage = new LinkedHashMap<>();
        int afterKey = 1;
        for (Locale language : layout.languages()) {
            String cell = row.cell(this == NAME ? layout.names(language) : afterKey++);
            if (!cell.isEmpty()) {
                requireValue(row, cell);
                List<String> wordings = Arrays.stream(separator.split(cell, -1))
                        .map(Row::trimmed)
                        .toList();
                wordings.forEach(wording -> row.check(wording, what, maxLength));
                byLanguage.put(language, wordings);
            }
        }
        if (byLanguage.isEmpty()) {
            throw row.error("the " + what + " is missing in every language");
        }
        return new Wordings(byLanguage);
    }

    static void requireValue(Row row, String cell) {
        if (Row.isFormulaError(cell)) {
            throw row.error("a cell holds a spreadsheet's error, not its value");
        }
    }
}
