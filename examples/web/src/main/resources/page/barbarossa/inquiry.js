// The forms that aim at the selected sculpture: a question, a guess and a letter.

import { h } from '../shared/dom.js';
import { words } from './words.js';

export const submitting = (act) => (event) => {
  event.preventDefault();
  act();
};

export const numberField = (fields, name, label, placeholder, { min, max } = {}) =>
  h('input', { type: 'number', required: true, min, max, placeholder, 'aria-label': label, ...fields.props(name) });

export function inquiry(scene, desk) {
  const { view, players, choice, selected } = scene;
  const { fields, selection, suggestions } = desk;
  const suggested = suggestions.draw(aims(scene, 'ask') && selected, players);
  const waiting = view.waitingQuestion && view.waitingQuestion.asker === players.viewer;
  // A question and a guess have a field each, so that Enter can never make a secret guess public.
  const forms = [
    (choice('ask') || waiting || fields.stays('question')) &&
      textForm(scene, desk, 'ask', 'question', words.yourQuestion, suggested.field),
    (choice('guess') || fields.stays('guess')) && guessForm(scene, desk),
    (choice('askLetter') || fields.stays('position')) && letterForm(scene, desk),
  ];
  if (!forms.some(Boolean)) return null;
  return h(
    'div.inquiry',
    suggested.popup,
    h('p.aim', { role: 'status' }, warning(scene, selection)),
    targetMenu(scene, selection),
    forms,
  );
}

const aims = ({ choice, selected }, type) => choice(type)?.targets.includes(selected.number);

const title = ({ number, maker }, players) => `${words.sculpture(number)} · ${players.name(maker)}`;

function warning({ view, players, choice, selected }, selection) {
  if (view.targets.includes(selected.number)) return selection.reaimed && words.reaimed(title(selected, players));
  // Choosing another would not help, and the line would seem to be about somebody else's question.
  if (!['ask', 'guess', 'askLetter'].some(choice)) return null;
  if (selected.maker === players.viewer) return words.ownSculpture;
  if (selected.pegs.includes(players.viewer)) return words.solvedSculpture;
  return !selected.onStage && words.goneSculpture;
}

/** It shows the selected sculpture even if that is no target, so that it never disagrees with the stage. */
function targetMenu({ view, players, selected }, selection) {
  const option = (sculpture) => {
    const { number } = sculpture;
    const disabled = !view.targets.includes(number);
    return (!disabled || sculpture === selected) && h('option', { value: number, disabled }, title(sculpture, players));
  };
  const onchange = (event) => selection.choose(Number(event.target.value));
  return h(
    'select',
    { name: 'target', 'aria-label': words.target, value: selected.number, onchange },
    view.sculptures.map(option),
  );
}

function buttons(scene, fields, type, name) {
  return [
    h('button.primary', { 'data-command': type, disabled: !aims(scene, type) }, words[type]),
    !scene.inquiring && fields.discardButton(name),
  ];
}

function textForm(scene, { fields, suggestions }, type, name, label, props = fields.props(name)) {
  const { choice, send, selected } = scene;
  const onsubmit = submitting(() => {
    fields.sendText(name, send, { type, sculpture: selected.number });
    suggestions.close();
  });
  return h(
    'form',
    { onsubmit },
    h('input', {
      required: true,
      autocomplete: 'off',
      maxlength: choice(type)?.maxLength,
      placeholder: label,
      'aria-label': label,
      ...props,
    }),
    buttons(scene, fields, type, name),
  );
}

function guessForm(scene, desk) {
  const exact = scene.view.rules.judging === 'automatic';
  const props = {
    ...desk.fields.props('guess'),
    placeholder: exact ? words.exactGuess : words.closeGuess,
    'aria-describedby': exact && scene.inquiring ? 'must-match' : null,
  };
  return [
    textForm(scene, desk, 'guess', 'guess', words.yourGuess, props),
    // A placeholder goes at the first key, and this rule can cost a turn.
    exact && scene.inquiring && h('p.hint.must-match', { id: 'must-match' }, words.mustMatch),
  ];
}

function letterForm(scene, { fields }) {
  const { choice, send, selected } = scene;
  const { position, from } = fields.values;
  const command = { type: 'askLetter', sculpture: selected.number, position: Number(position), from };
  return h(
    'form.for-letter',
    { onsubmit: submitting(() => send(command)) },
    numberField(fields, 'position', words.position, words.whichLetter, choice('askLetter')),
    h(
      'select',
      { 'aria-label': words.countFrom, ...fields.props('from') },
      ['start', 'end'].map((value) => h('option', { value }, words[value])),
    ),
    buttons(scene, fields, 'askLetter', 'position'),
  );
}
