package dev.facedown.offender.internal.json;

import dev.facedown.offender.Offender;

public record InJson(Offender entryPoint) {}
