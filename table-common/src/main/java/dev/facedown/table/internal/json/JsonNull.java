package dev.facedown.table.internal.json;

/** JSON's {@code null} in a parsed tree, where Java's would mean that the key is absent. */
enum JsonNull {
    NULL
}
