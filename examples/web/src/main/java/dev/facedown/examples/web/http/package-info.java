/**
 * The page and the JSON routes, with the validation that the WebSocket uses too.
 * Start with {@code HttpRoutes}.
 */
@NullMarked
package dev.facedown.examples.web.http;

import org.jspecify.annotations.NullMarked;
