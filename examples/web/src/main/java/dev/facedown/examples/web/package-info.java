/**
 * A multi-player server for both games, on the SDK's public API alone.
 * Start with {@code WebServer}, which wires together {@code store}, {@code room}, {@code http} and {@code socket}.
 */
@NullMarked
package dev.facedown.examples.web;

import org.jspecify.annotations.NullMarked;
