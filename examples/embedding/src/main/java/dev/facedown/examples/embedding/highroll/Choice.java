package dev.facedown.examples.embedding.highroll;

/** The commands. A game whose commands have arguments would use a sealed family of records. */
enum Choice {
    KEEP,
    REROLL
}
