/**
 * A load test of the server, which is no part of the server.
 * Start with {@code Benchmark}.
 */
@NullMarked
package dev.facedown.examples.web.bench;

import org.jspecify.annotations.NullMarked;
