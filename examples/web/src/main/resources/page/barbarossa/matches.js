// Which of the topic list's questions best match what a player has typed.

/** Places in the list, whose order is fixed: alive, made by people, edible, held in a hand, at home, big, metal. */
const OPENERS = [0, 7, 5, 11, 13, 12, 8];

/** "Does it fly" should find "Can it fly?", so these words count only when nothing else has been typed. */
const FILLERS = new Set('a an are can could do does has have i is it its of the they this used you'.split(' '));

const toHiragana = (katakana) => String.fromCharCode(katakana.charCodeAt(0) - 0x60);

const wordsOf = (text) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, toHiragana)
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Returns the questions that match, best first. With nothing typed they all do, and good openers lead. */
export function matches(questions, typed, language) {
  if (typed.trim() === '') return [...new Set([...OPENERS.flatMap((place) => questions[place] ?? []), ...questions])];
  const wanted = wordsOf(typed);
  if (wanted.length === 0) return [];
  const telling = wanted.filter((word) => !FILLERS.has(word));
  const needed = telling.length > 0 ? telling : wanted;
  // Japanese has no spaces, so a word may begin anywhere.
  const holds = language === 'ja' ? (own, word) => own.includes(word) : (own, word) => own.startsWith(word);
  return questions
    .map((text) => ({ text, own: wordsOf(text) }))
    .filter(({ own }) => needed.every((word) => own.some((each) => holds(each, word))))
    .map(({ text, own }) => ({ text, score: score(own, wanted) }))
    .sort((one, other) => other.score - one.score)
    .map(({ text }) => text);
}

/** Best is a question that goes on from the typed text, and then the one with the most of its whole words. */
const score = (own, wanted) =>
  own.join(' ').startsWith(wanted.join(' ')) ? wanted.length + 1 : wanted.filter((word) => own.includes(word)).length;
