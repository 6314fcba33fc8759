package dev.facedown.offender;

import dev.facedown.table.json.Json;

public record Vocabulary(Offender entryPoint, Json json) {}
