package dev.facedown.offender.internal.messages;

import dev.facedown.offender.internal.history.InHistory;

public record InMessages(InHistory reachesTheSecrets) {}
