package dev.facedown.skull.internal.bot;

import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Viewer;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One viewer's events up to a view, with what has been worked out from them. Each thread remembers the latest game of
 * each viewer, so a call whose events go on from that game's reads only the new ones. Any other call starts afresh.
 */
public final class SeenGame {
    /** Weak, since the events have their viewer's secrets. Viewers share nothing. */
    private static final ThreadLocal<WeakReference<Map<Viewer, SeenGame>>> LATEST = new ThreadLocal<>();

    private final List<SkullEvent> events = new ArrayList<>();
    private final StateSampler sampler;
    private SkullView view;

    private @Nullable GameMemory memory;
    private int eventsInMemory;

    private SeenGame(SkullView view) {
        this.view = view;
        sampler = new StateSampler(view, events);
    }

    /** Answers a question about a game. The answer must keep no hold of the game or its memory, which will change. */
    public static <T> T ask(SkullView view, List<? extends SkullEvent> seen, Function<SeenGame, T> question) {
        Map<Viewer, SeenGame> latest = latest();
        // Taken out while in use, so that neither a failure nor a random source that calls back can spoil it.
        SeenGame game = latest.remove(view.viewer());
        Iterator<? extends SkullEvent> rest = seen.iterator();
        if (game == null || !game.hasSetUpOf(view) || !game.skipKnownEvents(rest)) {
            game = new SeenGame(view);
            rest = seen.iterator();
        }
        game.view = view;
        while (rest.hasNext()) {
            game.events.add(Objects.requireNonNull(rest.next(), "an event"));
        }
        T answer = question.apply(game);
        latest.put(view.viewer(), game);
        return answer;
    }

    private static Map<Viewer, SeenGame> latest() {
        WeakReference<Map<Viewer, SeenGame>> kept = LATEST.get();
        Map<Viewer, SeenGame> latest = kept == null ? null : kept.get();
        if (latest == null) {
            latest = new HashMap<>();
            LATEST.set(new WeakReference<>(latest));
        }
        return latest;
    }

    @SuppressWarnings("ReferenceEquality") // A search gives the same view again and again.
    private boolean hasSetUpOf(SkullView other) {
        return other == view
                || (other.rules().equals(view.rules())
                        && other.seats().size() == view.seats().size());
    }

    /** Returns whether these events begin with this game's. */
    private boolean skipKnownEvents(Iterator<? extends SkullEvent> seen) {
        for (SkullEvent known : events) {
            if (!seen.hasNext() || !Objects.equals(known, seen.next())) {
                return false;
            }
        }
        return true;
    }

    /** Draws a state, or throws {@link IllegalArgumentException} if the events do not lead to the view. */
    public SkullState sample(RandomSource random) {
        return sampler.sample(view, random);
    }

    /** Returns what the viewer has learned, or throws as {@link #sample} does. */
    public GameMemory memory() {
        // Only the rules can tell that no event is missing, and a sample replays the new ones.
        sample(bound -> 0);
        if (memory == null) {
            memory = GameMemory.of(view, events, StrongPolicy.trained().sound());
        } else {
            memory.follow(events.subList(eventsInMemory, events.size()));
        }
        eventsInMemory = events.size();
        return memory;
    }
}
