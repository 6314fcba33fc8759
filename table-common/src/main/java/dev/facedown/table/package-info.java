/**
 * What a host uses, whichever game is played. Start at {@link dev.facedown.table.Table},
 * which a game's front door opens. No method takes or returns null.
 */
@NullMarked
package dev.facedown.table;

import org.jspecify.annotations.NullMarked;
