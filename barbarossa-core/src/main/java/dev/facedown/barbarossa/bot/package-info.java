/**
 * Opponents for Barbarossa, and the lists of topics and questions that they know.
 * Start at {@link dev.facedown.barbarossa.bot.BarbarossaBots}, or at {@link dev.facedown.barbarossa.bot.TopicList}.
 */
@NullMarked
package dev.facedown.barbarossa.bot;

import org.jspecify.annotations.NullMarked;
