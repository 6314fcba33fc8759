/**
 * Where bots are trained and measured. {@link dev.facedown.examples.lab.Lab} lists the commands; run one with
 * {@code mvn -q -Plab -Dexec.args="arena"}.
 */
@NullMarked
package dev.facedown.examples.lab;

import org.jspecify.annotations.NullMarked;
