package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaCodes;
import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.table.Rejection;
import java.util.Locale;

/** The rejections that have arguments. None quotes a player's text, so a log of them tells no secret. */
final class Rejections {

    private Rejections() {}

    /** Names the phase as a view's JSON does. */
    static Rejection wrongPhase(Phase phase) {
        String word = switch (phase) {
            case STEP_ONE -> "stepOne";
            case STEP_TWO -> "stepTwo";
            case CURSE_AGAIN -> "curseAgain";
            default -> phase.name().toLowerCase(Locale.ROOT);
        };
        return Rejection.of(BarbarossaCodes.WRONG_PHASE).with("phase", word);
    }

    static Rejection range(String code, int max) {
        return Rejection.of(code).with("min", 1).with("max", max);
    }

    static Rejection target(String code, int sculpture) {
        return Rejection.of(code).with("sculpture", sculpture);
    }

    static Rejection text(String code, String field) {
        return Rejection.of(code).with("field", field);
    }
}
