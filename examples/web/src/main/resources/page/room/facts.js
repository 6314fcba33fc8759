// What the table's creator chose, for every viewer to read: the timer, hints, secrets, bots and rule options.

import { valueInWords } from '../lobby/schema.js';
import { timerNote } from '../lobby/timer.js';
import { words as lobby } from '../lobby/words.js';
import { api } from '../shared/api.js';
import { h } from '../shared/dom.js';
import { duration } from '../shared/duration.js';
import { language } from '../shared/language.js';
import { levelName } from '../shared/words.js';
import { words } from './words.js';

export class Facts {
  #redraw;
  #offer = null;
  #problem = '';

  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** Fetches the options' titles, unless it has them. */
  async load({ game }) {
    try {
      this.#offer ??= (await api('games')).games.find((each) => each.game === game);
      this.#problem = '';
    } catch (error) {
      this.#problem = error.message;
    }
    this.#redraw();
  }

  draw({ game, seats, rules, turnSeconds, hints, revealSecrets }) {
    const names = seats.map(({ name }) => name);
    const options = Object.entries(this.#offer?.rulesSchemas[language()].properties ?? {}).map(([name, option]) => {
      const changed = String(rules[name]) !== String(option.default);
      return fact(option.title, valueInWords(option, rules[name], names), changed && option.description);
    });
    return [
      h('h3', words.thisTable),
      h(
        'dl.facts',
        fact(lobby.timer, turnSeconds ? duration(turnSeconds) : lobby.noTimer, turnSeconds && timerNote(game)),
        this.#offer?.hints && fact(lobby.hints, hints ? lobby.on : lobby.off),
        fact(lobby.revealSecrets, revealSecrets ? lobby.on : lobby.off, revealSecrets && lobby.aboutRevealing),
        seats.map(({ name, level }) => level && fact(name, `${lobby.bot} · ${levelName(level)}`)),
        options,
      ),
      this.#problem && h('p.problem', this.#problem),
    ];
  }
}

/** A fact with a note is one that differs from the standard game. */
const fact = (name, value, note) =>
  h('div', { is: { changed: note } }, h('dt', h('bdi', name)), h('dd', value), note && h('dd.hint', note));
