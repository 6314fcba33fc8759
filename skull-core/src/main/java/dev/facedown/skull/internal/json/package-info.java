/**
 * The JSON of commands, events, rules and views, with one codec in each file. Saves contain commands, events and rules,
 * so their keys must never change.
 */
@NullMarked
package dev.facedown.skull.internal.json;

import org.jspecify.annotations.NullMarked;
