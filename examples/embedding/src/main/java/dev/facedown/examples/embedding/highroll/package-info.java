/**
 * High Roll, a third game for the same table: in turn, each player keeps or rerolls a hidden die, and the highest wins.
 * Start with {@code HighRollState} for the rules, then {@code HighRoll}, which joins them to the table.
 */
@NullMarked
package dev.facedown.examples.embedding.highroll;

import org.jspecify.annotations.NullMarked;
