package dev.facedown.table.internal.messages;

import java.util.ArrayList;
import java.util.List;

/** A piece of a pattern: plain text, an argument, or one form of a choice. */
final class Part {
    /** The argument's number, or -1 for text or a form. */
    final int index;

    /** The text or, for an argument, the pattern that writes it if it is a number. */
    final String text;

    /** The least number that selects a form. */
    final double least;

    /** The forms of a choice, or the parts of a form. */
    final List<Part> inner = new ArrayList<>();

    Part(int index, String text, double least) {
        this.index = index;
        this.text = text;
        this.least = least;
    }
}
