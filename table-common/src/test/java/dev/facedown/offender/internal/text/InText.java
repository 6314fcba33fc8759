package dev.facedown.offender.internal.text;

import dev.facedown.offender.Vocabulary;

public record InText(Vocabulary vocabulary) {}
