package dev.facedown.offender.json;

import dev.facedown.offender.game.InGameState;

public record InCodecs(InGameState gameState) {}
