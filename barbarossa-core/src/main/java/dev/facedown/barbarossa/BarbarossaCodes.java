package dev.facedown.barbarossa;

import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;

/**
 * Barbarossa's own values of {@link Rejection#code()} and {@link Outcome#reason()}. Those two classes have the ones
 * that all games share. The values never change, but a later release may add more, so keep a default branch.
 */
public final class BarbarossaCodes {
    /** Rejection: the sender has resigned. */
    public static final String PLAYER_OUT = "playerOut";

    /** Rejection: this phase, the argument {@code phase}, wants another kind of command. */
    public static final String WRONG_PHASE = "wrongPhase";

    /** Rejection: the sender has made all their sculptures. */
    public static final String SCULPTURES_MADE = "sculpturesMade";

    /** Rejection: the sender has no gem to spend. */
    public static final String NO_GEMS = "noGems";

    /** Rejection: the count of gems is not from the argument {@code min} to {@code max}. */
    public static final String BAD_GEM_COUNT = "badGemCount";

    /** Rejection: no sculpture has the number in the argument {@code sculpture}. */
    public static final String NO_SUCH_SCULPTURE = "noSuchSculpture";

    /** Rejection: the sculpture is the sender's own. The argument {@code sculpture} is its number. */
    public static final String OWN_SCULPTURE = "ownSculpture";

    /** Rejection: the sculpture has left the stage. The argument {@code sculpture} is its number. */
    public static final String OFF_STAGE = "offStage";

    /** Rejection: the sender has already solved the sculpture. The argument {@code sculpture} is its number. */
    public static final String ALREADY_SOLVED = "alreadySolved";

    /** Rejection: the letter's position is not from the argument {@code min} to {@code max}. */
    public static final String BAD_POSITION = "badPosition";

    /** Rejection: this step or curse stone has reached its limit of questions, the argument {@code max}. */
    public static final String NO_QUESTIONS_LEFT = "noQuestionsLeft";

    /** Rejection: a stone buys no questions, as {@link BarbarossaRules#curseQuestions()} is off. */
    public static final String NO_CURSE_QUESTIONS = "noCurseQuestions";

    /** Rejection: the maker called a guess wrong that they {@linkplain Riddle#mustAccept must accept}. */
    public static final String GUESS_MATCHES = "guessMatches";

    /** Rejection: nobody can curse until sculpting is over. */
    public static final String CURSE_TOO_EARLY = "curseTooEarly";

    /** Rejection: nobody can curse in their own turn. */
    public static final String CURSE_IN_OWN_TURN = "curseInOwnTurn";

    /** Rejection: nobody can curse while the turn is in step 2. */
    public static final String CURSE_IN_STEP_TWO = "curseInStepTwo";

    /** Rejection: someone else is cursing, or the sender's stone is not used up. */
    public static final String CURSE_UNDER_WAY = "curseUnderWay";

    /** Rejection: the sender has no curse stone left. */
    public static final String NO_STONES = "noStones";

    /** Rejection: the sender has no sculpture to curse for. */
    public static final String NO_TARGET = "noTarget";

    /** Rejection: the text of the argument {@code field} has no visible character. */
    public static final String BLANK_TEXT = "blankText";

    /** Rejection: the text of the argument {@code field} has more code points than {@code max}. */
    public static final String TEXT_TOO_LONG = "textTooLong";

    /** Rejection: the text of the argument {@code field} holds a control character. */
    public static final String CONTROL_CHARACTER = "controlCharacter";

    /** Rejection: the text of the argument {@code field} holds half of a surrogate pair. */
    public static final String LONE_SURROGATE = "loneSurrogate";

    /** Rejection: there are more synonyms than the argument {@code max}. */
    public static final String TOO_MANY_SYNONYMS = "tooManySynonyms";

    /** Rejection: the reading, or the topic in its place, has a Han character. */
    public static final String READING_HAS_HAN = "readingHasHan";

    /** Rejection: the reading is only white space, punctuation or invisible characters. */
    public static final String READING_HAS_NO_LETTER = "readingHasNoLetter";

    /** Outcome: a score reached {@link BarbarossaRules#goal()}. */
    public static final String GOAL = "goal";

    /** Outcome: the last peg was placed. */
    public static final String LAST_PEG = "lastPeg";

    /** Outcome: no player who is still in has a sculpture left to solve. */
    public static final String NOTHING_TO_SOLVE = "nothingToSolve";

    private BarbarossaCodes() {}
}
