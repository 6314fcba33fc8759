package dev.facedown.offender.internal.rules;

import dev.facedown.offender.Offender;
import dev.facedown.table.internal.json.JsonPath;

public record InRules(Offender entryPoint, JsonPath tablesInternals) {}
