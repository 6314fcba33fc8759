package dev.facedown.offender.bot;

import dev.facedown.offender.internal.state.InState;
import dev.facedown.table.Table;

public record BotsApi(InState state, Table<?, ?, ?> table) {}
