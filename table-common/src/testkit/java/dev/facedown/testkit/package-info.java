/**
 * Test helpers for programs that use Facedown. The contracts need JUnit Jupiter, and nothing else.
 *
 * <ul>
 *   <li>To test an app in a rare situation, let {@link SeededGames} find a save.
 *   <li>To test a game of your own, implement {@link RulesContract} and {@link SecrecyContract}.
 *   <li>To test a storage of your own, extend {@link StorageContract}.
 * </ul>
 */
@NullMarked
package dev.facedown.testkit;

import org.jspecify.annotations.NullMarked;
