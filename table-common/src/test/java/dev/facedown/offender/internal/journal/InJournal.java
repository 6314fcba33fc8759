package dev.facedown.offender.internal.journal;

import dev.facedown.offender.internal.table.InTable;

public record InJournal(InTable table) {}
