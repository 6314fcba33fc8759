package dev.facedown.examples.lab.training;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.facedown.skull.internal.bot.Network;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Stores all that a run has learned, unrounded, so that it can stop and later go on exactly. */
record Checkpoint(long seed, int steps, List<Network> networks) {
    private static final int HEADER_BYTES = Long.BYTES + 2 * Integer.BYTES;

    void write(Path file, int step) throws IOException {
        ByteBuffer data =
                ByteBuffer.allocate(size()).putLong(seed).putInt(steps).putInt(step);
        FloatBuffer weights = data.asFloatBuffer();
        forEachRow(weights::put);
        // A run may be stopped at any moment, so the last checkpoint stays until the next is whole.
        Path draft = Files.write(Path.of(file + ".draft"), data.array());
        Files.move(draft, file, ATOMIC_MOVE);
    }

    /** Fills the networks, and returns how many steps had been taken. */
    int read(Path file) throws IOException {
        ByteBuffer data = ByteBuffer.wrap(Files.readAllBytes(file));
        if (data.remaining() != size() || data.getLong() != seed || data.getInt() != steps) {
            throw new IOException(file + " is not from a run with this seed and this many games");
        }
        int step = data.getInt();
        FloatBuffer weights = data.asFloatBuffer();
        forEachRow(weights::get);
        return step;
    }

    private int size() {
        return HEADER_BYTES + networks.stream().mapToInt(Network::rowCount).sum() * Network.HIDDEN_UNITS * Float.BYTES;
    }

    private void forEachRow(Consumer<float[]> action) {
        for (Network network : networks) {
            for (int row = 0; row < network.rowCount(); row++) {
                action.accept(network.row(row));
            }
        }
    }
}
