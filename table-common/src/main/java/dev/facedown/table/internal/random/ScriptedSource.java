package dev.facedown.table.internal.random;

import dev.facedown.table.RandomSource;

/** Gives the draws that a test has written down, in order. */
public final class ScriptedSource implements RandomSource {
    private final int[] script;
    private int next;

    public ScriptedSource(int[] script) {
        this.script = script.clone();
    }

    @Override
    public int nextInt(int bound) {
        if (next == script.length) {
            throw new IllegalStateException("the script has run out after " + next + " draws");
        }
        if (script[next] < 0 || script[next] >= bound) {
            throw new IllegalStateException("draw " + (next + 1) + " of the script must be from 0 to " + (bound - 1));
        }
        return script[next++];
    }

    @Override
    public String toString() {
        return "RandomSource.scripted";
    }
}
