// One row of the lobby's list of seats: a name, and a person or a bot of some level.

import { colourOf } from '../shared/art.js';
import { h } from '../shared/dom.js';
import { levelName, words as common } from '../shared/words.js';
import { words } from './words.js';

/** A bot keeps its level from one game to another that has it, and is otherwise the strongest. */
const levelOf = (seat, botLevels) => (botLevels.includes(seat.level) ? seat.level : botLevels.at(-1));

/** The field goes to the middle of the screen, so that a message under it is in sight too. */
export function focusName(index) {
  const field = document.querySelector(`[name=name-${index}]`);
  field.focus();
  field.scrollIntoView({ block: 'center' });
}

/** `remove` is absent if the game needs this many seats, and `problem` if the name will do. */
export function seatRow(seat, index, { botLevels, maxNameLength, change, remove, problem }) {
  const who = (bot, label) =>
    h(
      'label',
      h('input.unseen', {
        type: 'radio',
        name: `who-${index}`,
        checked: seat.bot === bot,
        onchange: () => change({ bot }),
      }),
      label,
    );
  return h(
    'li',
    { vars: colourOf(index) },
    h('i.dot'),
    h('input', {
      name: `name-${index}`,
      value: seat.name,
      maxlength: maxNameLength,
      placeholder: common.player(index),
      'aria-label': words.nameOf(index),
      'aria-invalid': Boolean(problem),
      'aria-describedby': problem ? `name-problem-${index}` : null,
      oninput: (event) => change({ name: event.target.value }),
      onkeydown: ({ key, isComposing, target }) => {
        if (key === 'Enter' && !isComposing) target.form.elements[`name-${index + 1}`]?.focus();
      },
    }),
    h(
      'span.switch',
      { role: 'radiogroup', 'aria-label': words.whoIn(index) },
      who(false, words.person),
      who(true, words.bot),
    ),
    h(
      'select',
      {
        'aria-label': words.levelIn(index),
        disabled: !seat.bot,
        value: levelOf(seat, botLevels),
        onchange: (event) => change({ level: event.target.value }),
      },
      botLevels.map((level) => h('option', { value: level }, levelName(level))),
    ),
    h(
      'button.quiet',
      { type: 'button', 'aria-label': words.removeSeat(index), disabled: !remove, onclick: remove },
      '×',
    ),
    problem && h('small.problem', { id: `name-problem-${index}`, role: 'alert' }, problem),
  );
}
