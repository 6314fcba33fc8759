package dev.facedown.offender.internal.history;

import dev.facedown.offender.internal.journal.InJournal;

public record InHistory(InJournal journal) {}
