package dev.facedown.offender.internal.topics;

import dev.facedown.offender.internal.state.InState;

public record InTopics(InState state) {}
