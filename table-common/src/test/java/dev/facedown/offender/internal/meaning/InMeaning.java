package dev.facedown.offender.internal.meaning;

import dev.facedown.offender.internal.state.InState;

public record InMeaning(InState state) {}
