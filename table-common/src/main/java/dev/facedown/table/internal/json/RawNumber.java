package dev.facedown.table.internal.json;

/** A number that does not fit a {@code long}, kept as text. No codec reads one, but a skipped key may hold one. */
record RawNumber(String text, boolean whole) {}
