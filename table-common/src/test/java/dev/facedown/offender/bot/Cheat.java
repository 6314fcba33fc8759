package dev.facedown.offender.bot;

import dev.facedown.offender.Offender;
import dev.facedown.table.Table;

public record Cheat(Table<?, ?, ?> table, Offender cycle) {}
