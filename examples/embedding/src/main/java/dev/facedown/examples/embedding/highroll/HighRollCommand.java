package dev.facedown.examples.embedding.highroll;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a player can do in their turn. Commands with arguments would be a sealed interface of records. */
enum HighRollCommand {
    @JsonProperty("keep")
    KEEP,
    @JsonProperty("reroll")
    REROLL
}
