/**
 * High Roll, a third game on the same kernel: in turn, each player keeps or rerolls a hidden die, and the highest wins.
 * Start with {@code HighRollState} for the rules, then {@code HighRoll}, which joins them to the kernel.
 */
@NullMarked
package dev.facedown.examples.embedding.highroll;

import org.jspecify.annotations.NullMarked;
