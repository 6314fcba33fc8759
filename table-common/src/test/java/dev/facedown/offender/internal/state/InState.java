package dev.facedown.offender.internal.state;

import dev.facedown.offender.internal.rules.InRules;

public record InState(InRules rules) {}
