/**
 * A small game that the table's own tests play, so that they need neither Skull nor Barbarossa.
 * Start with {@link Dice}.
 */
package dev.facedown.dice;
