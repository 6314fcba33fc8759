/**
 * Short programs, one idea each, from which the README and the docs take their code. Start with {@code QuickStart}.
 * Run one with {@code mvn -q -Pquick,example -pl examples/embedding -am compile -Dexample=QuickStart}.
 */
@NullMarked
package dev.facedown.examples.embedding;

import org.jspecify.annotations.NullMarked;
