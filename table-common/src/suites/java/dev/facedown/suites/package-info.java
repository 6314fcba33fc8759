/**
 * The test suites that every game shares, and their tools. They are not published.
 * Start with {@link Subject}, which describes a game to them, and then {@link RulesContract}.
 */
package dev.facedown.suites;
