package dev.facedown.offender.internal.table;

import dev.facedown.offender.Offender;

public record InTable(Offender entryPoint) {}
