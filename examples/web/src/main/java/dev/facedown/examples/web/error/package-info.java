/**
 * Refusals: what a client is told when it cannot be served, in its own language, and the limit on how often it may ask.
 */
@NullMarked
package dev.facedown.examples.web.error;

import org.jspecify.annotations.NullMarked;
