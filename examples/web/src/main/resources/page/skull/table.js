// The table from above: a mat for each seat, with the viewer's nearest, and the state of the round in the middle.

import { art, colourOf, onCircle } from '../shared/art.js';
import { h, times } from '../shared/dom.js';
import { words as common } from '../shared/words.js';
import { disc } from './disc.js';
import { words } from './words.js';

const ROOMY = 6;

export function table(scene, legal) {
  const { view } = scene;
  return h(
    'div.table',
    { is: { crowded: view.seats.length > ROOMY } },
    h('div.cloth', art('skull', 'cloth')),
    h('div.middle', h('small', words.round(view.round)), middle(view)),
    view.seats.map((mat, seat) =>
      place(
        scene,
        mat,
        seat,
        legal.find((command) => command.seat === seat),
      ),
    ),
  );
}

function middle(view) {
  const flipped = view.seats.reduce((sum, mat) => sum + mat.flipped, 0);
  if (view.phase === 'picking') return shuffled(view);
  if (view.skullOwner !== undefined) return h('strong.verdict.bad', words.failed);
  if (view.succeeded) return h('strong.verdict', words.succeeded);
  if (view.phase === 'flipping' || flipped > 0)
    return [h('b', flipped, h('span', ` / ${view.highBid}`)), h('span', words.flowersFound)];
  if (view.highBid > 0)
    return [h('b.high', { vars: colourOf(view.highBidder) }, view.highBid), h('span', words.ofDiscs(view.discsOnMats))];
  return [h('b', view.discsOnMats), h('span', words.onMats(view.discsOnMats))];
}

function shuffled({ seats, highBidder, picked }) {
  const backs = times(seats[highBidder].discs, (index) =>
    h('span', { is: { picked: index === picked } }, disc('hidden')),
  );
  return [h('strong.verdict.bad', words.failed), h('span.shuffled', { vars: colourOf(highBidder) }, backs)];
}

/** Where the nth seat clockwise from the viewer lies: around an oval, or along the two sides of a long table. */
function position(nth, count) {
  if (count <= ROOMY) {
    const { x, y } = onCircle(0.5 + nth / count);
    // Seats on the same side are pushed apart, or a name would cover its neighbour's bid.
    return { x, y: (Math.sign(y) * Math.abs(y) ** 0.65).toFixed(3) };
  }
  const near = Math.ceil(count / 2);
  return nth < near
    ? { x: 1 - (2 * nth) / (near - 1), y: 1 }
    : { x: (2 * (nth - near)) / (count - near - 1) - 1, y: -1 };
}

function place({ view, players, send }, mat, seat, command) {
  const count = view.seats.length;
  const discs = mat.stack.map((face, height) =>
    disc(face, {
      key: `${view.round}/${height}`,
      down: height < mat.placed - mat.flipped,
      vars: { height, depth: mat.placed - 1 - height },
    }),
  );
  const faces = mat.stack.map((face) => words[face]).reverse();
  return h(
    'section.place',
    {
      'aria-label': players.name(seat),
      vars: {
        ...colourOf(seat),
        ...position((seat - (players.viewer ?? 0) + count) % count, count),
        placed: mat.placed,
        flipped: mat.flipped,
      },
      is: { awaited: view.awaiting.includes(seat), out: mat.status !== 'in', winner: view.winners.includes(seat) },
    },
    h(
      'div.mat',
      // The same command has a button among the controls, for the keyboard.
      {
        role: 'img',
        'aria-label': words.stack(faces),
        is: { target: command },
        onclick: command && (() => send(command)),
      },
      art('skull', 'mat'),
      discs,
      beneath(mat.stack.slice(0, mat.placed - mat.flipped)),
    ),
    call(view, mat, seat),
    h('div.plate', players.label(seat), tally(view, mat, seat)),
  );
}

/** A small summary of the face-down discs: their faces where the viewer knows them all, and otherwise their number. */
function beneath(faces) {
  if (faces.length === 0) return null;
  return h(
    'span.beneath',
    faces.includes('hidden') ? h('b', `×${faces.length}`) : faces.map((face) => art('skull', face)),
  );
}

function call(view, mat, seat) {
  if (mat.status !== 'in') return h('span.call.low', mat.status === 'resigned' ? common.resigned : words.eliminated);
  if (mat.passed) return h('span.call.low', { key: 'passed' }, words.passed);
  const props = {
    key: mat.bid,
    role: 'img',
    'aria-label': words.bidOf(mat.bid),
    is: { high: seat === view.highBidder },
  };
  return mat.bid > 0 && h('span.call', props, mat.bid);
}

function tally({ rules, starter }, { discs, wins, losing = 0, lastChance }, seat) {
  const meaning = (label) => ({ role: 'img', 'aria-label': label, title: label });
  return h(
    'span.tally',
    seat === starter && h('span.starter', meaning(words.starts)),
    h(
      'span',
      meaning(words.owns(discs)),
      times(discs, (index) => h('i.dot', { is: { losing: index >= discs - losing } })),
    ),
    lastChance && h('span', meaning(words.lastChance), art('skull', 'lastChance')),
    h(
      'span.wins',
      meaning(words.wins(wins, rules.winsNeeded)),
      times(rules.winsNeeded, (index) => art('skull', 'rosette', { is: { won: index < wins } })),
    ),
  );
}
