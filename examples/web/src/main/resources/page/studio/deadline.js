// The sculpting clock, with what is at stake: here a time-out resigns the player.

import { h } from '../shared/dom.js';
import { words } from './words.js';

const HURRY_SECONDS = 60;

export function deadline(players) {
  const urgent = players.secondsLeft(players.viewer) < HURRY_SECONDS;
  // The alert is a new element, so a screen reader says it once.
  const warning = urgent ? h('strong', { role: 'alert' }, words.hurry) : h('span', words.timeOut);
  return h('p.deadline', { is: { urgent } }, players.clock(players.viewer), warning);
}
