package dev.facedown.offender.internal.bot;

import dev.facedown.offender.internal.state.InState;

public record InBots(InState state) {}
