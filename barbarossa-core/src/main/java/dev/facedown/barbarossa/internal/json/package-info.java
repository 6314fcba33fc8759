/**
 * The JSON of commands, events, rules and views, one codec a file.
 * Saves hold commands, events and rules, so those keys never change.
 */
@NullMarked
package dev.facedown.barbarossa.internal.json;

import org.jspecify.annotations.NullMarked;
