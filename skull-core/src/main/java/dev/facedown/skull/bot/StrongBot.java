package dev.facedown.skull.bot;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** Draws each move from the mix that a {@link Network} gives its {@link Position}. The lab trains the network. */
final class StrongBot implements Bot<SkullCommand, SkullEvent, SkullView> {
    private static final String DATA = "strong.bin";

    private final Network network;
    private final RandomSource random;
    private final Reads reads = new Reads();

    StrongBot(Network network, RandomSource random) {
        this.network = network;
        this.random = random;
    }

    /** Returns the network in this jar, which all strong bots share and none changes. */
    static Network trained() {
        return Trained.NETWORK;
    }

    @Override
    public void observe(SkullEvent event) {
        reads.observe(event);
    }

    @Override
    public Optional<SkullCommand> choose(SkullView view) {
        List<SkullCommand> legal = view.legalCommands();
        if (legal.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                legal.get(Position.needsThought(view) ? mix(view).draw(random) : random.nextInt(legal.size())));
    }

    Mix mix(SkullView view) {
        Position position = new Position(view, reads);
        return network.mix(position.moves(), network.hidden(position.situation()));
    }

    /** A class of its own, so that the data is read only when it is first needed. */
    private static final class Trained {
        static final Network NETWORK = load();

        private static Network load() {
            try (InputStream data = StrongBot.class.getResourceAsStream(DATA)) {
                if (data == null) {
                    throw new IllegalStateException("the resource dev/facedown/skull/bot/" + DATA + " is missing");
                }
                return Network.fromBytes(data.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException("the strong bot's data cannot be read", e);
            }
        }
    }
}
