package dev.facedown.skull.internal.bot;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Seat;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The strong bot's strategy: a mixture of two networks, which are trained in {@code examples/lab}. A habit can be
 * feigned, so the one that reads habits gets a share only as the rivals' moves show that they play loosely.
 *
 * @param sound learned by self-play alone, and blind to habits, so that it is hard to exploit
 * @param adaptive learned against players with habits, so that it profits from them
 */
public record StrongPolicy(Network sound, Network adaptive) {
    /** The whole path, since a shrinker may move this class to another package. */
    private static final String RESOURCE = "/dev/facedown/skull/internal/bot/strong.bin";

    private static final int BYTES = Network.byteCount(PositionFeatures.ROWS + HabitFeatures.ROWS);

    // The shares of loose rivals at which the adaptive network begins to play, and at which it plays alone. The first
    // is over a third, so that one player cannot lure the bot away from sound play while two others keep to it.
    private static final double LEAST_LOOSE = 0.5;
    private static final double ALL_LOOSE = 0.7;

    /** Returns the policy in this jar, which all strong bots share and none changes. */
    public static StrongPolicy trained() {
        return TrainedHolder.POLICY;
    }

    public byte[] toBytes() {
        return ByteBuffer.allocate(BYTES)
                .put(sound.toBytes())
                .put(adaptive.toBytes())
                .array();
    }

    /** Returns the chance of each legal command, in the view's order. The memory must have followed up to the view. */
    public MoveDistribution chances(SkullView view, GameMemory memory) {
        List<SkullCommand> legal = view.legalCommands();
        if (!PositionFeatures.choiceMatters(view)) {
            return new MoveDistribution(new float[legal.size()]);
        }
        SkullPlace skull = SkullPlace.of(view);
        PositionFeatures features = new PositionFeatures(memory.position, (Seat) view.viewer());
        MoveDistribution soundly = sound.policy(features, skull, legal);
        double share = adaptiveShare(memory.rivalsLeanings());
        if (share == 0) {
            return soundly;
        }
        HabitFeatures habits = new HabitFeatures(features, memory.position, memory.habits);
        return soundly.mixedWith(adaptive.policy(habits, skull, legal), share);
    }

    static double adaptiveShare(List<Leanings> rivals) {
        return Math.max(0, Math.min(1, (Leanings.looseShare(rivals) - LEAST_LOOSE) / (ALL_LOOSE - LEAST_LOOSE)));
    }

    /** The lazy holder idiom: the weights are read only when they are first needed. */
    private static final class TrainedHolder {
        static final StrongPolicy POLICY = load();

        private static StrongPolicy load() {
            try (InputStream resource = StrongPolicy.class.getResourceAsStream(RESOURCE)) {
                if (resource == null) {
                    throw new IllegalStateException(RESOURCE + " was not packaged with the app");
                }
                DataInputStream data = new DataInputStream(resource);
                StrongPolicy policy =
                        new StrongPolicy(read(data, PositionFeatures.ROWS), read(data, HabitFeatures.ROWS));
                if (data.read() >= 0) {
                    throw new IllegalStateException(RESOURCE + " is for larger networks");
                }
                return policy;
            } catch (IOException e) {
                throw new UncheckedIOException("the strong bot's data cannot be read", e);
            }
        }

        private static Network read(DataInputStream data, int rows) throws IOException {
            byte[] weights = new byte[Network.byteCount(rows)];
            data.readFully(weights);
            return Network.fromBytes(weights, rows);
        }
    }
}
