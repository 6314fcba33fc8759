// Two seats with one name could not be told apart in the story.

import { defaultNames } from '../shared/words.js';

const folded = (name) => name.normalize('NFKC').toUpperCase().toLowerCase().replace(/\s+/g, ' ').trim();

/**
 * Returns the seat that already has the name typed in this one, or -1. A blank seat has its default name in every
 * language, since each viewer chooses their own.
 */
export function namesakeOf(seats, index) {
  const name = folded(seats[index].name);
  return seats.findIndex((other, seat) =>
    folded(other.name) === ''
      ? defaultNames(seat).map(folded).includes(name)
      : seat < index && folded(other.name) === name,
  );
}
