package dev.facedown.offender.internal.type;

import dev.facedown.offender.internal.state.InState;

public record InType(InState skipsTheEntryPoint) {}
