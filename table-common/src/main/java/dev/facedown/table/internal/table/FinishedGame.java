package dev.facedown.table.internal.table;

import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Replay;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.internal.history.History;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The replay of a history that nothing else holds, and so needs no lock. */
public final class FinishedGame<C, E, V> implements Replay<C, E, V> {
    /** Gson and Moshi refuse a class with such a field. */
    @SuppressWarnings("unused")
    private final Class<?> notForReflection = Replay.class;

    private final History<C, E, V> history;
    private final Function<E, Optional<Message>> disclosures;

    public FinishedGame(History<C, E, V> history, Function<E, Optional<Message>> disclosures) {
        if (!history.now().state().isOver()) {
            throw new IllegalStateException("a replay shows every secret, and the game is not over at version "
                    + history.now().version());
        }
        this.history = history;
        this.disclosures = disclosures;
    }

    @Override
    public int players() {
        return history.now().state().players();
    }

    @Override
    public long lastVersion() {
        return history.now().version();
    }

    @Override
    public Optional<C> command(long version) {
        return Optional.ofNullable(history.move(checked(version)).command());
    }

    @Override
    public List<E> events(long version) {
        return List.copyOf(history.move(checked(version)).events());
    }

    /** The spectator's sentences end with one for each event, and those that hide something are replaced. */
    @Override
    public List<String> tell(long version, Narrator<E> narrator) {
        Viewer spectator = Viewer.spectator();
        List<Message> messages = new ArrayList<>(narrator.messages(update(spectator, version), spectator));
        List<E> events = events(version);
        List<Message> ofEvents = messages.subList(messages.size() - events.size(), messages.size());
        for (int index = 0; index < events.size(); index++) {
            ofEvents.set(index, disclosures.apply(events.get(index)).orElse(ofEvents.get(index)));
        }
        return messages.stream().map(narrator::say).toList();
    }

    @Override
    public Update<E, V> update(Viewer viewer, long version) {
        Seats.requirePresent(viewer, players());
        return history.update(viewer, history.at(checked(version)));
    }

    private int checked(long version) {
        if (version < 0 || version > lastVersion()) {
            throw new IllegalArgumentException("the game has versions 0 to " + lastVersion() + ", not " + version);
        }
        return (int) version;
    }

    @Override
    public String toString() {
        return "Replay[" + history.game().name() + ", to version " + lastVersion() + "]";
    }
}
