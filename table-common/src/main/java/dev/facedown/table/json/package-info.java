/**
 * The API for describing your own game's types as JSON. Start with {@link Codecs}. An app that only plays existing
 * games needs just {@link dev.facedown.table.GameJson}.
 *
 * <p>You describe each type once. The resulting {@link Codec} reads and writes the type, and also writes its patches
 * and its schema.
 *
 * <h2>Types by task</h2>
 *
 * <ul>
 *   <li><b>Describe an object.</b> Call {@link Codecs#object}, and declare the object's {@link Fields}.
 *   <li><b>Describe a sealed interface</b>, such as your commands or events. Call {@link Codecs#family}, and add each
 *       subtype to the {@link Family}.
 *   <li><b>Parse and print text.</b> A codec reads and writes {@link Json} documents.
 * </ul>
 */
@NullMarked
package dev.facedown.table.json;

import org.jspecify.annotations.NullMarked;
