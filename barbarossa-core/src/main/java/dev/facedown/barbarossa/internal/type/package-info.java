/**
 * Barbarossa as a platform sees it. {@code BarbarossaType} gathers the entry points and the bots,
 * and is the class that {@code ServiceLoader} makes.
 */
@NullMarked
package dev.facedown.barbarossa.internal.type;

import org.jspecify.annotations.NullMarked;
