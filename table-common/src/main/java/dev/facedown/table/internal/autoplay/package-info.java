/**
 * What is behind {@code Autoplay}. Start at {@code Driver}, which makes the move that is due: {@code Clocks} says when
 * that is, {@code Outages} when they stood still, and {@code Attendance} who is still there.
 */
@NullMarked
package dev.facedown.table.internal.autoplay;

import org.jspecify.annotations.NullMarked;
