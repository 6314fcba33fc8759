/**
 * What a player's text means for one topic list. The {@code QuestionReader} turns a question into a {@code Meaning},
 * which every topic can be tested against, and the {@code FriendlyJudge} says whether a guess names a riddle.
 */
@NullMarked
package dev.facedown.barbarossa.internal.meaning;

import org.jspecify.annotations.NullMarked;
