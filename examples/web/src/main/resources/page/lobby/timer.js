// The lobby's choice of a time for each move.

import { h } from '../shared/dom.js';
import { duration } from '../shared/duration.js';
import { words } from './words.js';

const TURN_SECONDS = [30, 60, 180, 600, 86_400];

/** Says which of a game's moves get more than that time. */
export const timerNote = (game) => (game === 'barbarossa' ? words.extraForSculpting : words.extraForFirstMove);

export function timerField(game, turnSeconds, set) {
  return h(
    'label.field',
    h('span', words.timer, turnSeconds > 0 && h('small', timerNote(game))),
    h(
      'select',
      { name: 'turnSeconds', value: turnSeconds, onchange: (event) => set(Number(event.target.value)) },
      h('option', { value: 0 }, words.noTimer),
      TURN_SECONDS.map((seconds) => h('option', { value: seconds }, duration(seconds))),
    ),
  );
}
