// The sculpting clock, with what is at stake: here a time-out resigns the player.

import { h } from '../shared/dom.js';
import { words } from './words.js';

const HURRY_SECONDS = 60;

/** Reads a clock's face, such as 5:30 or 1:05:30. */
const secondsOn = (clock) =>
  String(clock.children[0])
    .split(':')
    .reduce((sum, part) => 60 * sum + Number(part), 0);

export function deadline(clock) {
  const urgent = secondsOn(clock) < HURRY_SECONDS;
  // The alert is a new element, so a screen reader says it once.
  const warning = urgent ? h('strong', { role: 'alert' }, words.hurry) : h('span', words.timeOut);
  return h('p.deadline', { is: { urgent } }, clock, warning);
}
