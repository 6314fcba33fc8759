/**
 * Suites for what a platform uses of a game: its type, autoplay and patches.
 * A game's test class implements them, and gives its {@code GameType}.
 */
package dev.facedown.suites.hosting;
