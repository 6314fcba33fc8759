package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.table.Rejection;
import java.util.Locale;

/** The codes of Barbarossa's own rejections, which stay the same in every release. */
final class Rejections {
    static final String PLAYER_OUT = "playerOut";
    static final String WRONG_PHASE = "wrongPhase";
    static final String SCULPTURES_MADE = "sculpturesMade";
    static final String NO_GEMS = "noGems";
    static final String BAD_GEM_COUNT = "badGemCount";
    static final String NO_SUCH_SCULPTURE = "noSuchSculpture";
    static final String OWN_SCULPTURE = "ownSculpture";
    static final String OFF_STAGE = "offStage";
    static final String ALREADY_SOLVED = "alreadySolved";
    static final String BAD_POSITION = "badPosition";
    static final String NO_QUESTIONS_LEFT = "noQuestionsLeft";
    static final String NO_CURSE_QUESTIONS = "noCurseQuestions";
    static final String GUESS_MATCHES = "guessMatches";
    static final String CURSE_TOO_EARLY = "curseTooEarly";
    static final String CURSE_IN_OWN_TURN = "curseInOwnTurn";
    static final String CURSE_IN_STEP_TWO = "curseInStepTwo";
    static final String CURSE_UNDER_WAY = "curseUnderWay";
    static final String NO_STONES = "noStones";
    static final String NO_TARGET = "noTarget";
    static final String BLANK_TEXT = "blankText";
    static final String TEXT_TOO_LONG = "textTooLong";
    static final String CONTROL_CHARACTER = "controlCharacter";
    static final String LONE_SURROGATE = "loneSurrogate";
    static final String TOO_MANY_SYNONYMS = "tooManySynonyms";
    static final String READING_HAS_HAN = "readingHasHan";
    static final String READING_HAS_NO_LETTER = "readingHasNoLetter";

    private Rejections() {}

    /** Names the phase as a view's JSON does. */
    static Rejection wrongPhase(Phase phase) {
        String word = switch (phase) {
            case STEP_ONE -> "stepOne";
            case STEP_TWO -> "stepTwo";
            case CURSE_AGAIN -> "curseAgain";
            default -> phase.name().toLowerCase(Locale.ROOT);
        };
        return Rejection.of(WRONG_PHASE).with("phase", word);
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
