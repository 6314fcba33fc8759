// The sculptures, each with its pegs. Choosing one selects it.

import { figure } from '../clay/lumps.js';
import { art, colourOf } from '../shared/art.js';
import { h } from '../shared/dom.js';
import { words } from './words.js';

/** A sculpture's topic and reading, if the viewer knows them. */
export const riddleOf = (view, sculpture) =>
  sculpture.topic === undefined ? view.riddles.find((riddle) => riddle.sculpture === sculpture.number) : sculpture;

export const portrait = ({ number, maker, shape }) =>
  h('span.portrait', { vars: colourOf(maker) }, figure(shape ?? words.noShape, words.sculpture(number)));

/** Returns a function that keeps the selected sculpture in sight, for a phone's stage is one row during an inquiry. */
export function stageScroller() {
  let shown;
  return ({ inquiring, selected }) => {
    const wanted = inquiring ? selected : undefined;
    if (wanted && wanted.number !== shown) {
      queueMicrotask(() => document.querySelector('.plinth[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' }));
    }
    shown = wanted?.number;
  };
}

export function stage({ view, players, selected }, selection) {
  const choose = (number) => {
    selection.choose(number);
    document.querySelector('.notebook header').scrollIntoView({ block: 'nearest' });
  };
  const asked = (view.waitingQuestion ?? view.waitingGuess)?.sculpture;
  const plinth = (sculpture) => {
    const { number, maker, pegs, onStage } = sculpture;
    const peg = (seat) =>
      h(
        'span',
        {
          role: 'img',
          'aria-label': words.solvedBy(players.name(seat)),
          title: words.solvedBy(players.name(seat)),
          vars: colourOf(seat),
        },
        art('barbarossa', 'peg'),
      );
    const topic = riddleOf(view, sculpture)?.topic;
    return h(
      'button.plinth',
      {
        key: number,
        'aria-pressed': sculpture === selected,
        vars: colourOf(maker),
        is: { gone: !onStage, asked: number === asked },
        onclick: () => choose(number),
      },
      h('b.number', number + 1),
      portrait(sculpture),
      h('span.stuck', pegs.map(peg)),
      h('bdi.caption', { is: { topic } }, topic ?? players.name(maker)),
      !onStage && h('span.unseen', words.offStage),
    );
  };
  return h(
    'section.stage',
    { 'aria-label': words.stage, vars: { columns: Math.ceil((view.seats.length * view.sculpturesEach) / 2) } },
    view.sculptures.map(plinth),
    view.sculptures.length === 0 && h('p.hint', words.bareStage),
  );
}
