// One control for each of the view's choices, with the targets and ranges that the choice gives.

import { art } from '../shared/art.js';
import { isolated } from '../shared/bidi.js';
import { commandButtons } from '../shared/commands.js';
import { h } from '../shared/dom.js';
import { inquiry, numberField, submitting } from './inquiry.js';
import { die } from './ring.js';
import { isIn } from './roles.js';
import { portrait, riddleOf } from './stage.js';
import { answerLabel, words } from './words.js';

export function controls(scene, desk) {
  const { view, labels, choice, send } = scene;
  const button = commandButtons(send);
  const offered = (selector, key, type, ...children) =>
    choice(type) && button(selector, key, { type }, {}, children, words[type]);
  const replies = [
    choice('answer')?.answers.map((answer, index) =>
      button('button.reply', index + 1, { type: 'answer', answer }, {}, h('span', answerLabel(labels, answer))),
    ),
    choice('judge')?.verdicts.map((correct) =>
      button('button.large', correct ? 'Y' : 'N', { type: 'judge', correct }, {}, correct ? words.right : words.wrong),
    ),
    offered('button.primary.large', 'R', 'roll', die(5, { 'aria-hidden': true })),
    (choice('spendGems') || desk.fields.stays('gems')) && gemsForm(scene, desk.fields),
  ];
  const seated = view.turn && isIn(view);
  return h(
    'div.moves',
    h('div.acts', spotlight(scene), inquiry(scene, desk), replies.some(Boolean) && h('div.row', replies)),
    seated &&
      h(
        'div.side',
        offered('button', null, 'disallow'),
        // No letter is a key while a question can be typed: "Does it…" would press D.
        choice('done') && button('button', '>', { type: 'done' }, {}, doneLabel(view)),
        view.rules.curseStones > 0 &&
          button(
            'button.curse',
            '!',
            { type: 'curse' },
            { disabled: !choice('curse') },
            art('barbarossa', 'stone'),
            words.curse,
          ),
      ),
  );
}

/** The one command has three effects, and the button names the one that it will have. */
function doneLabel({ phase, curse }) {
  if (curse) return words.endCurse;
  return phase === 'stepOne' ? words.toGuess : words.endTurn;
}

function gemsForm({ choice, send }, fields) {
  const gems = choice('spendGems');
  return h(
    'form.row',
    { onsubmit: submitting(() => send({ type: 'spendGems', count: Number(fields.values.gems) })) },
    numberField(fields, 'gems', words.gemsToSpend, gems && `${gems.min}–${gems.max}`, gems),
    h('button.large', { 'data-command': 'spendGems', disabled: !gems }, art('barbarossa', 'jewel'), words.spendGems),
    !gems && fields.discardButton('gems'),
  );
}

/** The question or the guess that waits for its maker. */
function spotlight({ view, players }) {
  const { waitingQuestion: question, waitingGuess: guess } = view;
  if (!question && !guess) return null;
  const sculpture = view.sculptures[(question ?? guess).sculpture];
  const who = question ? words.asks(players.name(question.asker)) : words.guesses(players.name(guess.guesser));
  const topic = riddleOf(view, sculpture)?.topic;
  return h(
    'div.spotlight',
    portrait(sculpture),
    h(
      'div',
      h('small', who, ' · ', words.sculpture(sculpture.number), topic && [' · ', h('span.topic', isolated(topic))]),
      h('p', { dir: 'auto' }, (question ?? guess).text ?? words.secretGuess),
    ),
  );
}
