package dev.facedown.skull.internal.bot;

import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Draws whole states from one viewer's events, as those grow. The first sample after new events replays them all, which
 * checks them. The rounds that are over then go into a {@link Recap}, so later samples replay only the present round.
 */
final class StateSampler {
    private static final int MOST_KEPT = 1024;

    private final List<SkullEvent> events;
    private final List<HiddenDiscSampler> rivals = new ArrayList<>();
    private final Recap recap;

    /** The samples of the present position, by where they have the rivals' skulls. A small table has only a few. */
    private final Map<Long, SkullState> kept = new HashMap<>();

    /** The view that the first {@link #checked} events are known to lead to. */
    private @Nullable SkullView checkedView;

    private int checked;

    /** How many events are in the recap. The next begins a round. */
    private int recapped;

    /** Keeps reading this very list, which may only grow. */
    StateSampler(SkullView view, List<SkullEvent> events) {
        this.events = events;
        int players = view.seats().size();
        recap = new Recap(players, view.rules());
        for (int seat = 0; seat < players; seat++) {
            if (!Seat.of(seat).equals(view.viewer())) {
                rivals.add(new HiddenDiscSampler(Seat.of(seat)));
            }
        }
    }

    /** After a failure, this sampler must be dropped. */
    SkullState sample(SkullView view, RandomSource random) {
        if (checked < events.size() || !Objects.equals(view, checkedView)) {
            return firstSample(view, random);
        }
        Long skulls = drawSkulls(random);
        SkullState state = kept.get(skulls);
        if (state == null) {
            state = replay();
            if (kept.size() < MOST_KEPT) {
                kept.put(skulls, state);
            }
        }
        return state;
    }

    private SkullState firstSample(SkullView view, RandomSource random) {
        if (events.isEmpty() || !(events.get(0) instanceof SkullEvent.RoundStarted first) || first.round() != 1) {
            throw new IllegalArgumentException("the events must begin with the opening of the game");
        }
        rivals.forEach(rival -> rival.follow(events, checked));
        long skulls = drawSkulls(random);
        SkullState state = replay();
        if (!state.view(view.viewer()).equals(view)) {
            throw new IllegalArgumentException("the events do not lead to the view: some are missing, or are later");
        }
        checked = events.size();
        checkedView = view;
        kept.clear();
        kept.put(skulls, state);
        recapFinishedRounds();
        return state;
    }

    /** Has each rival's faces drawn, and returns a number that is the same only for draws that give the same state. */
    private long drawSkulls(RandomSource random) {
        long skulls = 0;
        for (HiddenDiscSampler rival : rivals) {
            skulls = skulls * HiddenDiscSampler.RESULTS + rival.draw(random);
        }
        return skulls;
    }

    private SkullState replay() {
        List<SkullEvent> replayed = new ArrayList<>(events.subList(recapped, events.size()));
        for (HiddenDiscSampler rival : rivals) {
            rival.fillInFaces(replayed, recapped);
            recap.setSkullLoss(rival.seat, rival.skullLoss());
        }
        SkullState state = recap.state();
        for (SkullEvent event : replayed) {
            state = state.apply(event);
        }
        return state;
    }

    private void recapFinishedRounds() {
        int roundStart = events.size() - 1;
        while (!(events.get(roundStart) instanceof SkullEvent.RoundStarted)) {
            roundStart--;
        }
        for (; recapped < roundStart; recapped++) {
            recap.add(events.get(recapped));
        }
    }
}
