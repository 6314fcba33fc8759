package dev.facedown.offender.internal.position;

import dev.facedown.offender.internal.state.InState;

public record InPosition(InState state) {}
