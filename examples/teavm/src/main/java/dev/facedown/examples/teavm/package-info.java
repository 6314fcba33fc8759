/** Both games, compiled to JavaScript by TeaVM. See docs/platforms.md. */
@NullMarked
package dev.facedown.examples.teavm;

import org.jspecify.annotations.NullMarked;
