package dev.facedown.offender.internal.autoplay;

import dev.facedown.offender.internal.history.InHistory;

public record InAutoplay(InHistory reachesTheSecrets) {}
