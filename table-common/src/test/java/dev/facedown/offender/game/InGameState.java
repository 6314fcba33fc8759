package dev.facedown.offender.game;

import dev.facedown.offender.internal.history.InHistory;

public record InGameState(InHistory history) {}
