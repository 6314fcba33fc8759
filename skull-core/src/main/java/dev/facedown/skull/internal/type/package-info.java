/**
 * Skull as a platform sees it. {@code SkullType} gathers the front door and the bots,
 * and is the class that {@code ServiceLoader} makes.
 */
@NullMarked
package dev.facedown.skull.internal.type;

import org.jspecify.annotations.NullMarked;
