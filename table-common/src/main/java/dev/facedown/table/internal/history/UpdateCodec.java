package dev.facedown.table.internal.history;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.LONG;
import static dev.facedown.table.json.Codecs.SEAT;

import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.internal.history.RedactedUpdate.Wait;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The JSON of one game's updates, and of the patches between them. */
public final class UpdateCodec<E, V> {
    private static final Codec<Wait> WAIT = Codecs.value(
            "Wait", f -> new Wait(f.field("seat", SEAT, Wait::seat), f.field("version", LONG, Wait::version)));

    /** The keys that a later update may lack. A patch from these alone removes them, and sets all the others anew. */
    private static final Codec<Optionals> OPTIONALS = Codecs.object(
            "Optionals",
            f -> new Optionals(
                    f.optional("actor", SEAT, Optionals::actor),
                    f.unlessDefault("erased", BOOLEAN, Optionals::erased, false)));

    private record Optionals(Optional<Seat> actor, boolean erased) {}

    /** Gson and Moshi refuse a class with such a field, and so an update, which they would write wrongly. */
    @SuppressWarnings("unused")
    private final Class<?> notForReflection = Update.class;

    private final Codec<Update<E, V>> codec = Codecs.object("Update", this::describe);
    private final Codec<List<E>> events;
    private final Codec<V> views;
    private final Predicate<V> isSlowDecision;
    private final Function<V, Optional<Viewer>> viewerOf;

    public UpdateCodec(
            Codec<E> events, Codec<V> views, Predicate<V> isSlowDecision, Function<V, Optional<Viewer>> viewerOf) {
        this.events = events.list();
        this.views = views;
        this.isSlowDecision = isSlowDecision;
        this.viewerOf = viewerOf;
    }

    public Codec<Update<E, V>> codec() {
        return codec;
    }

    boolean isSlowDecision(V view) {
        return isSlowDecision.test(view);
    }

    private Update<E, V> describe(Fields<Update<E, V>> f) {
        long version = f.field("version", LONG, Update::version);
        return new RedactedUpdate<>(
                this,
                null,
                version,
                f.field("events", events, Update::events),
                f.field("view", views, Update::view),
                f.optional("actor", SEAT, Update::actor),
                f.field("timedOut", BOOLEAN, Update::timedOut),
                f.field("drew", BOOLEAN, Update::drew),
                f.field("revealed", BOOLEAN, Update::revealed),
                f.unlessDefault("erased", BOOLEAN, Update::erased, false) ? version : VersionedState.NO_ERASURE,
                f.field("awaitedSince", WAIT.list(), UpdateCodec::waits));
    }

    public Json patch(Update<E, V> earlier, Update<E, V> later) {
        Viewer first = viewer(earlier);
        Viewer second = viewer(later);
        if (first != null && second != null && !first.equals(second)) {
            throw new IllegalArgumentException(
                    "a patch needs two updates of one viewer, but these are for " + first + " and " + second);
        }
        // The client may have the earlier version with text that this copy of it has lost, so nothing of it can stay.
        boolean acrossErasure = later instanceof RedactedUpdate<E, V> own && own.lastErasure() > earlier.version();
        return acrossErasure
                ? OPTIONALS
                        .write(new Optionals(earlier.actor(), earlier.erased()))
                        .patchTo(codec.write(later))
                : codec.patch(earlier, later);
    }

    private @Nullable Viewer viewer(Update<E, V> update) {
        return update instanceof RedactedUpdate<E, V> own && own.viewer() != null
                ? own.viewer()
                : viewerOf.apply(update.view()).orElse(null);
    }

    private static List<Wait> waits(Update<?, ?> update) {
        if (update instanceof RedactedUpdate<?, ?> own) {
            return own.waits();
        }
        List<Wait> waits = new ArrayList<>();
        update.awaitedSince().forEach((seat, version) -> waits.add(new Wait(seat, version)));
        return waits;
    }
}
