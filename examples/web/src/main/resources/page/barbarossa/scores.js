// The score track, the row of pegs, and what each player holds.

import { art, colourOf } from '../shared/art.js';
import { h, times } from '../shared/dom.js';
import { words } from './words.js';

const MOST_MARKS = 40;

export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace('-', '−'));

export function track({ view }) {
  const { floor, goal } = view.rules;
  const along = (score) => (score - floor) / (goal - floor);
  const step = Math.ceil((goal - floor) / MOST_MARKS);
  const marks = times(Math.floor((goal - floor) / step) + 1, (index) => goal - index * step);
  const playing = view.seats.filter((player) => player.status === 'in');
  const marker = ({ seat, score }) => {
    const tied = playing.filter((other) => other.score === score);
    const level = tied.findIndex((other) => other.seat === seat) / Math.max(2, tied.length - 1);
    return h('i.marker', { key: seat, vars: { ...colourOf(seat), along: along(score), level } });
  };
  // The standings give the same scores as text.
  return h(
    'div.track',
    { 'aria-hidden': true },
    marks.map((score) =>
      h(
        'span',
        { vars: { along: along(score) }, is: { major: score % (5 * step) === 0, goal: score === goal } },
        score,
      ),
    ),
    playing.map(marker),
  );
}

export function pegs({ pegTable, pegsUsed, outcome }) {
  const hole = (points, index) => {
    const next = index === pegsUsed && !outcome;
    const is = { used: index < pegsUsed, next, gain: points > 0, loss: points < 0 };
    return h('li', { is, 'aria-current': next, title: next && words.nextPeg }, signed(points));
  };
  return h(
    'div.pegs',
    h('small', { id: 'pegs' }, words.pegs),
    h('ol', { 'aria-labelledby': 'pegs' }, pegTable.map(hole)),
  );
}

export function standings({ view, players }) {
  const holding = (name, count, label) =>
    h('span.holding', { role: 'img', 'aria-label': label, title: label }, art('barbarossa', name), count);
  const row = ({ seat, score, gems, stones, status }) =>
    h(
      'li',
      {
        vars: colourOf(seat),
        is: { awaited: view.awaiting.includes(seat) || view.winners.includes(seat), out: status !== 'in' },
      },
      h('b.score', { title: words.score }, score),
      players.label(seat),
      status === 'in'
        ? [holding('jewel', gems, words.gemCount(gems)), holding('stone', stones, words.stoneCount(stones))]
        : h('small', words.out),
    );
  return h('ul.standings', view.seats.map(row));
}
