/**
 * The unpublished test suites that our own games share, beyond the published test kit. Describe a game in a
 * {@link Subject}, and let one test class implement the suites whose names end in {@code Contract}. Each suite checks
 * one promise at every step of seeded random games. The suites in {@code hosting} need only the game's type.
 */
package dev.facedown.suites;
