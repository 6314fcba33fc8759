// All that the viewer knows of one sculpture: letters, questions and answers, and guesses.

import { readShape } from '../clay/shape.js';
import { colourOf } from '../shared/art.js';
import { h, times } from '../shared/dom.js';
import { portrait, riddleOf } from './stage.js';
import { answerLabel, words } from './words.js';

export function notebook({ view, players, labels }, sculpture) {
  if (!sculpture) return null;
  const { number, maker, shape, questions, attempts, clues } = sculpture;
  const inWords = shape !== undefined && !readShape(shape);
  const here = (note) => note.sculpture === number;
  const riddle = riddleOf(view, sculpture);
  const letters = view.letters.filter(here);
  const line = (seat, text, verdict) =>
    h(
      'li',
      { vars: colourOf(seat) },
      h('i.dot', { role: 'img', 'aria-label': players.name(seat), title: players.name(seat) }),
      h('bdi', text),
      verdict && h('b', { 'data-verdict': verdict }, answerLabel(labels, verdict) ?? words[verdict]),
    );
  const readable = [...view.guesses, ...view.guessesReceived].filter(here);
  const sealed = attempts.filter(({ guesser }) => ![guesser, maker].includes(players.viewer));
  const lines = [
    ...questions.map(({ asker, text, answer, status }) => line(asker, text, answer ?? status)),
    ...readable.map(({ guesser, text, status }) => line(guesser, words.guessOf(text), status)),
    ...sealed.map(({ guesser, status }) => line(guesser, words.secretGuess, status)),
    ...clues
      .filter(({ asker }) => asker !== players.viewer)
      .map(({ asker, position, from }) => line(asker, words.letterAt(position, from))),
  ];
  return h(
    'section.notebook',
    { tabindex: 0, 'aria-label': words.notebook },
    h(
      'header',
      !inWords && portrait(sculpture),
      h(
        'div',
        h('small', words.notebook),
        h('h2', words.sculpture(number)),
        h('p', words.by(players.name(maker))),
        riddle &&
          h(
            'p.topic',
            h('bdi', riddle.topic),
            riddle.reading !== riddle.topic && h('small', ' ', h('bdi', riddle.reading)),
          ),
      ),
    ),
    inWords && h('p.clue', { dir: 'auto' }, shape),
    letters.length > 0 && h('div.spelling', run(letters, 'start'), h('span', '…'), run(letters, 'end').reverse()),
    lines.length > 0 ? h('ul', lines) : letters.length === 0 && h('p.blank', words.blankPage),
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
