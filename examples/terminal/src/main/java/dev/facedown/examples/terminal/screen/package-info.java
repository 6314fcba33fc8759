/**
 * Terminal input and output that knows no game: typed lines, aligned text, colours and translated text.
 * Start with {@code Screen}.
 */
@NullMarked
package dev.facedown.examples.terminal.screen;

import org.jspecify.annotations.NullMarked;
