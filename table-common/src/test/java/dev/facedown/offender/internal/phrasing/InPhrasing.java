package dev.facedown.offender.internal.phrasing;

import dev.facedown.offender.internal.state.InState;

public record InPhrasing(InState state) {}
