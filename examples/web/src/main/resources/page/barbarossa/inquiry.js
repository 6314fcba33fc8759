// The forms that aim at a sculpture: a letter, a question and a guess.

import { h } from '../shared/dom.js';
import { words } from './words.js';

export function sender(send, command, onAccepted) {
  return (event) => {
    event.preventDefault();
    send(command(), onAccepted);
  };
}

const bound = (desk, name) => ({
  name,
  value: desk[name],
  oninput: (event) => desk.set({ [name]: event.target.value }),
});

export const numberField = (desk, name, label, { min, max }) =>
  h('input', { type: 'number', required: true, min, max, 'aria-label': label, ...bound(desk, name) });

export function inquiry(scene, desk) {
  const { view, players, choice } = scene;
  const targets = (choice('askLetter') ?? choice('ask') ?? choice('guess'))?.targets;
  const sculpture = targets && desk.aim(targets);
  const option = (number) =>
    h('option', { value: number }, `${words.sculpture(number)} · ${players.name(view.sculptures[number].maker)}`);
  const onchange = (event) => desk.turnTo(Number(event.target.value), view);
  return h(
    'div.inquiry',
    targets &&
      h('select', { name: 'target', 'aria-label': words.target, value: sculpture, onchange }, targets.map(option)),
    choice('askLetter') && letterForm(scene, desk, sculpture),
    textForm(scene, desk, sculpture, 'ask', 'question', words.yourQuestion),
    textForm(scene, desk, sculpture, 'guess', 'guess', words.yourGuess),
  );
}

function letterForm({ choice, send }, desk, sculpture) {
  return h(
    'form',
    {
      onsubmit: sender(send, () => ({
        type: 'askLetter',
        sculpture,
        position: Number(desk.position),
        from: desk.from,
      })),
    },
    numberField(desk, 'position', words.position, choice('askLetter')),
    h(
      'select',
      { 'aria-label': words.countFrom, ...bound(desk, 'from') },
      ['start', 'end'].map((value) => h('option', { value }, words[value])),
    ),
    h('button.primary', { 'data-command': 'askLetter' }, words.askLetter),
  );
}

// A question and a guess have a field each, so that Enter can never make a secret guess public. A field keeps its place,
// and so the focus, while a curse interrupts the typing or the last question awaits its answer.
function textForm({ view, players, choice, send }, desk, sculpture, type, name, label) {
  const offered = choice(type);
  const interrupted = desk[name] !== '' && view.curse && view.turn.seat === players.viewer;
  const asking = type === 'ask' && view.waitingQuestion && view.waitingQuestion.asker === players.viewer;
  if (!offered && !interrupted && !asking) return null;
  const suggested = type === 'ask' ? desk.suggestions.draw(offered && view.sculptures[sculpture], players) : {};
  const onAccepted = () => {
    desk.set({ [name]: '' });
    // The popup would hide the answer.
    desk.suggestions.close();
  };
  return h(
    'form',
    { onsubmit: sender(send, () => ({ type, sculpture, text: desk[name] }), onAccepted) },
    h('input', {
      required: true,
      autocomplete: 'off',
      maxlength: offered?.maxLength,
      placeholder: label,
      'aria-label': label,
      ...bound(desk, name),
      ...suggested.field,
    }),
    suggested.popup,
    h('button.primary', { 'data-command': type, disabled: !offered }, words[type]),
  );
}
