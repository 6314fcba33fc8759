/**
 * High Roll, a third game on the same kernel. Each player has a hidden die and, in turn, keeps it or rolls it once
 * more. Then the dice are shown, and the highest wins.
 */
@NullMarked
package dev.facedown.examples.embedding.highroll;

import org.jspecify.annotations.NullMarked;
