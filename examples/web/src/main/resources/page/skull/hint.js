// A hint: what the strong bot would do in the viewer's place, and how often.

import { h } from '../shared/dom.js';
import { keyed } from '../shared/keys.js';
import { language } from '../shared/language.js';
import { words } from './words.js';

const MOST_SHOWN = 3;
const LEAST_CHANCE = 0.01;

function label({ type, disc, count, seat, position }, players) {
  if (type === 'bid') return words.bidOf(count);
  if (type === 'pickBlind') return words.position(position + 1);
  return seat === undefined ? words[disc ?? type] : players.name(seat);
}

export function hint({ players, hint: { advice, ask } }) {
  if (!advice) return keyed('button.quiet.advice', 'H', { id: 'hint', onclick: ask }, words.hint);
  const percent = new Intl.NumberFormat(language(), { style: 'percent' });
  const likely = advice.filter(({ chance }) => chance >= LEAST_CHANCE).sort((a, b) => b.chance - a.chance);
  const alike = advice.length > 1 && advice.every(({ chance }) => chance === advice[0].chance);
  const option = ({ command, chance }) =>
    h('span', label(command, players), ' ', h('b', percent.format(chance)));
  return h(
    'p.advice',
    { role: 'status' },
    alike ? words.anyWillDo : [words.botWould, likely.slice(0, MOST_SHOWN).map(option)],
  );
}
