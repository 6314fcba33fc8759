// The events of each game that a player must not miss, by their type.

/** What came of a player's own move, each with the field that names that player. */
const RESULTS = {
  challengeSucceeded: 'challenger',
  challengeFailed: 'challenger',
  discLost: 'seat',
  letterGiven: 'asker',
  questionAnswered: 'asker',
  questionDisallowed: 'asker',
  questionLapsed: 'asker',
  guessJudged: 'guesser',
  guessLapsed: 'guesser',
};

/** Their sentences do not say whose question it was. */
const ANSWERS = ['questionAnswered', 'questionDisallowed'];

const EXITS = ['playerEliminated', 'playerResigned'];

export const isResultFor = (seat, event) => event.type in RESULTS && event[RESULTS[event.type]] === seat;

export const isAnswer = (event) => ANSWERS.includes(event.type);

export const putsOut = (seat, event) => EXITS.includes(event.type) && event.seat === seat;

/** Names the words for why a player is out. Only Skull eliminates, and only a sculptor's time-out resigns. */
export function causeOfExit({ type, timedOut }) {
  if (type === 'playerEliminated') return 'outOfDiscs';
  return timedOut ? 'outOfTime' : 'outByResigning';
}
