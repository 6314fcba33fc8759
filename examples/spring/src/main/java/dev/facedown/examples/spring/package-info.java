/**
 * Any game over REST and server-sent events, in Spring Boot. Read {@code TableController} first, and copy
 * {@code FacedownProblems}. Run it with {@code mvn -q -Pspring}.
 */
@NullMarked
package dev.facedown.examples.spring;

import org.jspecify.annotations.NullMarked;
