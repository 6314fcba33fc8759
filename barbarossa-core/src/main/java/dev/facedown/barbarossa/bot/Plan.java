package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.BarbarossaCommand;

/** A command that a bot has in mind, and how good it is beside others of its kind. */
record Plan(BarbarossaCommand command, double worth) {

    Plan times(double factor) {
        return new Plan(command, worth * factor);
    }
}
