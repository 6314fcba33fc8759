package dev.facedown.skull.internal.bot;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link GameMemory}, and draws each move from its {@link StrongPolicy}. It does not train during play. */
public final class StrongBot implements Bot<SkullCommand, SkullEvent, SkullView> {
    private final StrongPolicy policy;
    private final RandomSource random;

    /** Events wait for the next view, since only a view tells the rules and the number of players. */
    private final List<SkullEvent> unread = new ArrayList<>();

    private @Nullable GameMemory memory;

    public StrongBot(StrongPolicy policy, RandomSource random) {
        this.policy = policy;
        this.random = random;
    }

    @Override
    public void observe(SkullEvent event) {
        if (isOpening(event)) {
            unread.clear();
        }
        unread.add(event);
    }

    @Override
    public Optional<SkullCommand> choose(SkullView view) {
        List<SkullCommand> legal = view.legalCommands();
        return legal.isEmpty()
                ? Optional.empty()
                : Optional.of(legal.get(policy.chances(view, memoryUpTo(view)).sample(random)));
    }

    private GameMemory memoryUpTo(SkullView view) {
        if (!unread.isEmpty() && isOpening(unread.get(0))) {
            memory = GameMemory.of(view, unread, policy.sound());
        } else if (memory != null) {
            memory.follow(unread);
        }
        if (memory == null || !memory.position.matches(view)) {
            // A bot that has missed events must still play, so it starts afresh from what the view shows.
            memory = new GameMemory(new Position(view), view.viewer(), policy.sound());
        }
        unread.clear();
        return memory;
    }

    private static boolean isOpening(SkullEvent event) {
        return event instanceof SkullEvent.RoundStarted started && started.round() == 1;
    }
}
