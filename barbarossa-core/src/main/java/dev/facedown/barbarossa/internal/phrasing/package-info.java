/**
 * How people put things, whatever the topic list. The {@code Phrasebook} brings a question in English or Japanese to a
 * few plain English words. {@code Naming} and {@code Slips} find the name in a guess. The words
 * themselves are in text files beside these classes.
 */
@NullMarked
package dev.facedown.barbarossa.internal.phrasing;

import org.jspecify.annotations.NullMarked;
