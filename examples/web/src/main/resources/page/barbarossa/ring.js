// The ring of tiles with the pawns on it, around the last roll of the die.

import { art, colourOf, onCircle } from '../shared/art.js';
import { h, times } from '../shared/dom.js';
import { phrases } from '../shared/language.js';
import { words } from './words.js';

const tileNames = phrases({
  question: ['Question', '？（質問）'],
  gem: ['Gem', '宝石'],
  dragon: ['Dragon', '竜'],
  dwarf: ['Letter dwarf', '文字ドワーフ'],
  ghost: ['Ghost', '幽霊'],
});

/** The pips of each face, as cells of a grid of three by three. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function die(pips, props = {}) {
  const pip = (cell) =>
    h('circle', { cx: 25 * ((cell % 3) - 1), cy: 25 * (Math.floor(cell / 3) - 1), r: 9, fill: '#1d1026' });
  return h(
    'svg.art.die',
    { viewBox: '-50 -50 100 100', ...props },
    h('rect', { x: -48, y: -48, width: 96, height: 96, rx: 20, fill: '#fff6e3' }),
    FACES[pips - 1].map(pip),
  );
}

export function ring({ view, players, lastEvent }) {
  const tiles = view.rules.ring;
  const on = (tile) => view.seats.filter((player) => player.tile === tile && player.status === 'in');
  const tile = (kind, index) => {
    const label = [`${index + 1}. ${tileNames[kind]}`, ...on(index + 1).map(({ seat }) => players.name(seat))].join(
      ', ',
    );
    return h(
      'span.tile',
      { role: 'img', 'aria-label': label, title: label, vars: onCircle(index / tiles.length) },
      art('barbarossa', kind),
    );
  };
  const pawn = (player) => {
    const crowd = on(player.tile);
    const vars = {
      ...colourOf(player.seat),
      ...onCircle((player.tile - 1) / tiles.length),
      aside: crowd.indexOf(player) - (crowd.length - 1) / 2,
    };
    return h(
      'span.pawn',
      { key: player.seat, vars, is: { active: player.seat === view.turn?.seat } },
      art('barbarossa', 'pawn'),
    );
  };
  return h(
    'div.ring',
    { vars: { tiles: tiles.length } },
    times(tiles.length, (index) =>
      h('i.arrow', { vars: { lap: (index + 0.5) / tiles.length, ...onCircle((index + 0.5) / tiles.length) } }),
    ),
    tiles.map(tile),
    h(
      'span.hub',
      hub(
        view,
        lastEvent(({ type }) => type === 'dieRolled' || type === 'gemsSpent'),
      ),
    ),
    view.seats.filter((player) => player.status === 'in').map(pawn),
  );
}

function hub(view, move) {
  if (view.curse) return art('barbarossa', 'stone', { key: 'curse' });
  if (move?.type === 'dieRolled')
    return die(move.pips, { key: move.version, role: 'img', 'aria-label': words.rolled(move.pips) });
  return move && [art('barbarossa', 'jewel', { key: move.version }), h('b', move.count)];
}
