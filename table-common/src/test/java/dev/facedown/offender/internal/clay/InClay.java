package dev.facedown.offender.internal.clay;

import dev.facedown.offender.internal.state.InState;

public record InClay(InState state) {}
