/** How the contracts play and compare games. Not API. */
@NullMarked
package dev.facedown.testkit.internal;

import org.jspecify.annotations.NullMarked;
