/**
 * The JSON of commands, events, rules and views, with one codec in each file. Saves contain commands, events and rules,
 * so their keys must never change.
 */
@NullMarked
package dev.facedown.barbarossa.internal.json;

import org.jspecify.annotations.NullMarked;
