package dev.facedown.examples.embedding.highroll;

/** What a player can do in their turn. Commands with arguments would be a sealed interface of records. */
enum HighRollCommand {
    KEEP,
    REROLL
}
