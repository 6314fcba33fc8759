package dev.facedown.examples.lab.training;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import dev.facedown.table.Seat;
import java.util.SortedMap;

/** One training game. The learner takes every seat that has no opponent. */
record GameSetup(int players, SkullRules rules, SortedMap<Seat, Bot<SkullCommand, SkullEvent, SkullView>> opponents) {}
