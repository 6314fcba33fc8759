package dev.facedown.barbarossa;

import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;

/**
 * Constants for the rejection codes and outcome reasons that are specific to Barbarossa. Compare them with
 * {@link Rejection#code()} and {@link Outcome#reason()}. Those two types declare the values that all games share.
 *
 * <p>Each constant names the arguments of its rejection, if there are any. The argument {@code field} says which text
 * was rejected: {@code "topic"}, {@code "reading"}, {@code "synonym"}, {@code "shape"}, {@code "question"} or
 * {@code "guess"}. A rejection never quotes a player's text.
 *
 * <p>A value never changes, but a later release may add values. Keep a default branch in any {@code switch}.
 */
public final class BarbarossaCodes {
    /** The rejection code for a sender who has resigned. */
    public static final String PLAYER_OUT = "playerOut";

    /**
     * The rejection code for a command that does not belong to the current phase, although the game is waiting for the
     * sender. The argument {@code phase} names the current phase as JSON does, such as {@code "stepOne"}.
     */
    public static final String WRONG_PHASE = "wrongPhase";

    /** The rejection code for a sculpture from a sender who has already made all their sculptures. */
    public static final String SCULPTURES_MADE = "sculpturesMade";

    /** The rejection code for spending gems when the sender has none. */
    public static final String NO_GEMS = "noGems";

    /**
     * The rejection code for spending too few or too many gems. The arguments {@code min} and {@code max} give the
     * legal range.
     */
    public static final String BAD_GEM_COUNT = "badGemCount";

    /** The rejection code for a sculpture number that does not exist. The argument {@code sculpture} is that number. */
    public static final String NO_SUCH_SCULPTURE = "noSuchSculpture";

    /**
     * The rejection code for asking about or guessing the sender's own sculpture. The argument {@code sculpture} is the
     * sculpture's number.
     */
    public static final String OWN_SCULPTURE = "ownSculpture";

    /**
     * The rejection code for asking about or guessing a sculpture that has left the stage. The argument
     * {@code sculpture} is the sculpture's number.
     */
    public static final String OFF_STAGE = "offStage";

    /**
     * The rejection code for asking about or guessing a sculpture that already has the sender's peg. The argument
     * {@code sculpture} is the sculpture's number.
     */
    public static final String ALREADY_SOLVED = "alreadySolved";

    /**
     * The rejection code for a letter position that is out of range. The arguments {@code min} and {@code max} give the
     * legal range, which does not depend on the length of the reading.
     */
    public static final String BAD_POSITION = "badPosition";

    /**
     * The rejection code for a question beyond the limit for one step or one curse stone. The argument {@code max} is
     * that limit, {@link BarbarossaRules#maxQuestions()}.
     */
    public static final String NO_QUESTIONS_LEFT = "noQuestionsLeft";

    /** The rejection code for a question during a curse when {@link BarbarossaRules#curseQuestions()} is off. */
    public static final String NO_CURSE_QUESTIONS = "noCurseQuestions";

    /** The rejection code for judging a guess wrong when the maker {@linkplain Riddle#mustAccept must accept} it. */
    public static final String GUESS_MATCHES = "guessMatches";

    /** The rejection code for a curse before every player has finished sculpting. */
    public static final String CURSE_TOO_EARLY = "curseTooEarly";

    /** The rejection code for a curse during the sender's own turn. */
    public static final String CURSE_IN_OWN_TURN = "curseInOwnTurn";

    /** The rejection code for a curse while the turn is in step 2. */
    public static final String CURSE_IN_STEP_TWO = "curseInStepTwo";

    /**
     * The rejection code for a curse while another curse is in progress. Either another player is cursing, or the
     * sender has not yet used up their previous stone.
     */
    public static final String CURSE_UNDER_WAY = "curseUnderWay";

    /** The rejection code for a curse from a sender who has no curse stones left. */
    public static final String NO_STONES = "noStones";

    /** The rejection code for a curse from a sender who has no sculpture left to solve. */
    public static final String NO_TARGET = "noTarget";

    /** The rejection code for a text with no visible character. The argument {@code field} says which text. */
    public static final String BLANK_TEXT = "blankText";

    /**
     * The rejection code for a text that is too long. The argument {@code field} says which text, and {@code max} is
     * the limit in code points.
     */
    public static final String TEXT_TOO_LONG = "textTooLong";

    /** The rejection code for a text that contains a control character. The argument {@code field} says which text. */
    public static final String CONTROL_CHARACTER = "controlCharacter";

    /**
     * The rejection code for a text that contains half of a surrogate pair. The argument {@code field} says which text.
     */
    public static final String LONE_SURROGATE = "loneSurrogate";

    /** The rejection code for a sculpture with too many synonyms. The argument {@code max} is the limit. */
    public static final String TOO_MANY_SYNONYMS = "tooManySynonyms";

    /**
     * The rejection code for a reading that contains a Han character (kanji), when the rules' language is not Chinese.
     * If no reading is given, the topic is checked as the reading.
     */
    public static final String READING_HAS_HAN = "readingHasHan";

    /** The rejection code for a reading that has only white space, punctuation or invisible characters. */
    public static final String READING_HAS_NO_LETTER = "readingHasNoLetter";

    /** The outcome reason when a player's score has reached {@link BarbarossaRules#goal()}. */
    public static final String GOAL = "goal";

    /** The outcome reason when the game's last peg has been placed. */
    public static final String LAST_PEG = "lastPeg";

    /** The outcome reason when no remaining player has a sculpture left to solve. */
    public static final String NOTHING_TO_SOLVE = "nothingToSolve";

    private BarbarossaCodes() {}
}
