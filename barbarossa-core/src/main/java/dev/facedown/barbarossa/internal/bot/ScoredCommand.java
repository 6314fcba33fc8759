package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.BarbarossaCommand;

/** A command that a bot could send. Its score compares only with those of commands of the same kind. */
record ScoredCommand(BarbarossaCommand command, double score) {

    ScoredCommand times(double factor) {
        return new ScoredCommand(command, score * factor);
    }
}
