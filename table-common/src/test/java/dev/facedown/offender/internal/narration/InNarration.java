package dev.facedown.offender.internal.narration;

import dev.facedown.offender.Offender;

public record InNarration(Offender entryPoint) {}
