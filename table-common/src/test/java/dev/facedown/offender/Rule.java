package dev.facedown.offender;

import dev.facedown.table.json.Json;

record Rule(Json json) {}
