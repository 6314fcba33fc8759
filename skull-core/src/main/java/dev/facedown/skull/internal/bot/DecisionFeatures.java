package dev.facedown.skull.internal.bot;

import dev.facedown.skull.SkullCommand;
import java.util.List;

/** One seat's decision, as inputs to a {@link Network}. */
public interface DecisionFeatures {

    /** Describes the situation, if the seat's skull is in this place. */
    SparseFeatures situation(SkullPlace skull);

    /** Describes each of these commands. */
    SparseFeatures[] moves(List<SkullCommand> commands);
}
