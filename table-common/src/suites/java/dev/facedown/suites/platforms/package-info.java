/** What a published jar must hold to on Android, under TeaVM and in a native image. See docs/platforms.md. */
package dev.facedown.suites.platforms;
