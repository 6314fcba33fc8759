package dev.facedown.suites;

import dev.facedown.testkit.internal.Playthrough;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** A suite that any game plugs into. Each property plays whole games, one for each seed that it is given. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
public interface Contract<C, E, V> {
    String SEED = "2026";

    Subject<C, E, V> subject();

    default Playthrough<C, E, V> play(long seed) {
        return new Playthrough<>(subject(), seed);
    }
}
