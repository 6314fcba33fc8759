// What a finished game shows in place of controls: the placings, and a way to step through it.

import { colourOf } from '../shared/art.js';
import { h } from '../shared/dom.js';
import { keyed } from '../shared/keys.js';
import { words } from './words.js';

export function placings({ winners, placings: places }, players, account) {
  const ranked = places.map((place, seat) => ({ place, seat })).sort((a, b) => a.place - b.place);
  const won = winners.includes(players.viewer) ? words.youWon : words.won(winners.map((seat) => players.name(seat)));
  return h(
    'div.outcome',
    h('h2', winners.length > 0 ? won : words.noWinner),
    h('p.reason', account.reason),
    winners.length > 0 &&
      h(
        'ol',
        ranked.map(({ place, seat }) =>
          h(
            'li',
            { vars: colourOf(seat) },
            h('b', place),
            players.nameTag(seat),
            h('span', account.of(seat)),
          ),
        ),
      ),
  );
}

export function stepper({ stops, at }, look) {
  const last = stops.length - 1;
  const step = (key, label, sign, stop) =>
    keyed(
      'button',
      key,
      { 'aria-label': label, title: label, 'aria-disabled': stop === at, onclick: () => look(stop) },
      sign,
    );
  return h(
    'div.stepper',
    { role: 'group', 'aria-label': words.replay },
    step(null, words.first, '«', 0),
    step('ArrowLeft', words.back, '‹', Math.max(0, at - 1)),
    h(
      'label',
      h('small', words.move(stops[at].version, stops[last].version)),
      h('input', { type: 'range', max: last, value: at, oninput: (event) => look(Number(event.target.value)) }),
    ),
    step('ArrowRight', words.forward, '›', Math.min(last, at + 1)),
    step(null, words.last, '»', last),
  );
}
