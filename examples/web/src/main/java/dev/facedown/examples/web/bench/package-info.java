/** The server's benchmark, which is no part of the server. */
@NullMarked
package dev.facedown.examples.web.bench;

import org.jspecify.annotations.NullMarked;
