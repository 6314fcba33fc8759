// All that the viewer knows of one sculpture: letters, questions and answers, and guesses.

import { readShape } from '../clay/shape.js';
import { colourOf } from '../shared/art.js';
import { isolated } from '../shared/bidi.js';
import { h, times } from '../shared/dom.js';
import { portrait, riddleOf } from './stage.js';
import { answerLabel, words } from './words.js';

export function notebook({ view, players, labels, selected: sculpture }, selection) {
  if (!sculpture) return null;
  const { number, maker, shape, questions, attempts, clues } = sculpture;
  const inWords = shape !== undefined && !readShape(shape);
  const here = (note) => note.sculpture === number;
  const riddle = riddleOf(view, sculpture);
  const letters = view.letters.filter(here);
  const dot = (seat) =>
    h('i.dot', { role: 'img', 'aria-label': players.name(seat), title: players.name(seat), vars: colourOf(seat) });
  const line = (seat, text, verdict) =>
    h(
      'li',
      dot(seat),
      h('bdi', text),
      h('b', { 'data-verdict': verdict }, answerLabel(labels, verdict) ?? words[verdict]),
    );
  const othersLetters = clues
    .filter(({ asker }) => asker !== players.viewer)
    .map(({ asker, position, from }) => h('small.taken', dot(asker), ' ', words.letterAt(position, from)));
  const readable = [...view.guesses, ...view.guessesReceived].filter(here);
  const sealed = attempts.filter(({ guesser }) => ![guesser, maker].includes(players.viewer));
  // The notes stay scrolled to their end, so that is where the questions go.
  const lines = [
    ...readable.map(({ guesser, text, status }) => line(guesser, words.guessOf(isolated(text)), status)),
    ...sealed.map(({ guesser, status }) => line(guesser, words.secretGuess, status)),
    ...questions.map(({ asker, text, answer, status }) => line(asker, text, answer ?? status)),
  ];
  return h(
    'section.notebook',
    { 'aria-label': words.notebook },
    h(
      'header',
      !inWords && portrait(sculpture),
      h(
        'div.heading',
        h('small', words.notebook),
        h('h2', words.sculpture(number)),
        h('p', words.by(players.name(maker))),
        riddle &&
          h(
            'p.topic',
            isolated(riddle.topic),
            riddle.reading !== riddle.topic && h('small', ' ', isolated(riddle.reading)),
          ),
      ),
    ),
    selection.behind && h('button.follow', { type: 'button', onclick: () => selection.release() }, words.followPlay),
    clues.length > 0 &&
      h(
        'div.spelling',
        letters.length > 0 && [run(letters, 'start'), h('span', '…'), run(letters, 'end').reverse()],
        othersLetters,
      ),
    h(
      'div.notes',
      { key: number, tabindex: 0, role: 'group', 'aria-label': words.sculpture(number) },
      h(
        'div',
        inWords && h('p.clue', { dir: 'auto' }, shape),
        lines.length > 0 ? h('ul', lines) : clues.length === 0 && h('p.blank', words.blankPage),
      ),
    ),
  );
}

/** A box for each position from one end, as far as the furthest that was asked for. */
function run(letters, from) {
  const known = letters.filter((each) => each.from === from);
  return times(Math.max(0, ...known.map((each) => each.position)), (index) => {
    const found = known.find((each) => each.position === index + 1);
    const note = found && found.kind !== 'ordinary' ? words[found.kind] : index + 1;
    return h(
      'span.letter',
      { title: words.letterAt(index + 1, from), is: { known: found } },
      h('b', found && (found.letter ?? '×')),
      h('small', note),
    );
  });
}
