package dev.facedown.skull.internal.bot;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/**
 * Plays a learned mixed strategy. It keeps {@link PlayerModels} from the events, encodes each decision as
 * {@link PositionFeatures}, and samples a move from the policy that its {@link PolicyNetwork} gives. The network is
 * trained in {@code examples/lab}, and does not learn during play.
 */
public final class StrongBot implements Bot<SkullCommand, SkullEvent, SkullView> {
    /** The whole path, since a shrinker may move this class to another package. */
    private static final String WEIGHTS_RESOURCE = "/dev/facedown/skull/internal/bot/strong.bin";

    private final PolicyNetwork network;
    private final RandomSource random;
    private final PlayerModels playerModels = new PlayerModels();

    public StrongBot(PolicyNetwork network, RandomSource random) {
        this.network = network;
        this.random = random;
    }

    /** Returns the network in this jar, which all strong bots share and none changes. */
    public static PolicyNetwork trainedNetwork() {
        return TrainedNetworkHolder.NETWORK;
    }

    @Override
    public void observe(SkullEvent event) {
        playerModels.observe(event);
    }

    @Override
    public Optional<SkullCommand> choose(SkullView view) {
        List<SkullCommand> legal = view.legalCommands();
        if (legal.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(legal.get(
                PositionFeatures.choiceMatters(view) ? policy(view).sample(random) : random.nextInt(legal.size())));
    }

    public MoveDistribution policy(SkullView view) {
        PositionFeatures position = new PositionFeatures(view, playerModels);
        return network.policy(position.moves(), network.hiddenLayer(position.situation()));
    }

    /** The lazy holder idiom: the weights are read only when they are first needed. */
    private static final class TrainedNetworkHolder {
        static final PolicyNetwork NETWORK = load();

        private static PolicyNetwork load() {
            try (InputStream data = StrongBot.class.getResourceAsStream(WEIGHTS_RESOURCE)) {
                if (data == null) {
                    throw new IllegalStateException(WEIGHTS_RESOURCE + " was not packaged with the app");
                }
                byte[] weights = new byte[PolicyNetwork.BYTES];
                new DataInputStream(data).readFully(weights);
                if (data.read() >= 0) {
                    throw new IllegalStateException(WEIGHTS_RESOURCE + " is for a larger network");
                }
                return PolicyNetwork.fromBytes(weights);
            } catch (IOException e) {
                throw new UncheckedIOException("the strong bot's data cannot be read", e);
            }
        }
    }
}
