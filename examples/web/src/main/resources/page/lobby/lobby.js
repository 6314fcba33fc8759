// The first screen: choose a game, its seats and its options.

import { games } from '../games.js';
import { api } from '../shared/api.js';
import { colourOf } from '../shared/art.js';
import { h } from '../shared/dom.js';
import { language } from '../shared/language.js';
import { words as common } from '../shared/words.js';
import { linksOf, nameIn } from './links.js';
import { optionFields } from './options.js';
import { keepTable, tables } from './tables.js';
import { words } from './words.js';

const TIMERS = [
  [30, 'second', 1],
  [1, 'minute', 60],
  [3, 'minute', 60],
  [10, 'minute', 60],
  [1, 'day', 86400],
];

export class Lobby {
  #redraw;
  #offer = null;
  #game = null;
  #seats = [false, true, true, true].map((bot) => ({ name: '', bot }));
  #rules = {};
  #turnSeconds = 0;
  #problem = '';
  #waiting = false;

  constructor(redraw) {
    this.#redraw = redraw;
    this.#ask(async () => {
      const offer = await api('games');
      this.#offer = { ...offer, games: offer.games.filter(({ game }) => game in games) };
      [this.#game] = this.#offer.games;
    });
  }

  draw() {
    return {
      theme: this.#game?.game,
      body: h(
        'main.lobby',
        h('h1', words.headline),
        h('p.lead', words.lead),
        this.#offer ? this.#form() : h('p.problem', { role: 'alert' }, this.#problem),
        recent(),
      ),
    };
  }

  #form() {
    const { game, minPlayers, maxPlayers, rulesSchemas } = this.#game;
    const chosen = this.#rules[game] ?? {};
    const names = this.#seats.map((_, seat) => nameIn({ seats: this.#seats }, seat));
    const full = this.#seats.length >= (chosen.maxPlayers ?? maxPlayers);
    const addSeat = this.#edit(() => this.#seats.push({ name: '', bot: true }));
    return h(
      'form.setup',
      { onsubmit: (event) => this.#create(event) },
      h(
        'div.boxes',
        { role: 'radiogroup', 'aria-label': words.game },
        this.#offer.games.map((offer) => this.#box(offer)),
      ),
      h(
        'div.panel',
        h('h2', words.players),
        h(
          'ol.seats',
          this.#seats.map((seat, index) => this.#seat(seat, index, this.#seats.length > minPlayers)),
        ),
        h('button.quiet', { id: 'add-seat', type: 'button', disabled: full, onclick: addSeat }, '+ ', words.addSeat),
        h('label.field', h('span', words.timer), this.#timer()),
        h(
          'details',
          h('summary', words.options),
          h(
            'div',
            { key: game },
            optionFields(
              rulesSchemas[language()],
              chosen,
              names,
              this.#edit((next) => (this.#rules[game] = next)),
            ),
          ),
        ),
        h('p.problem', { role: 'alert' }, this.#problem),
        h('button.primary.large', { id: 'create', disabled: this.#waiting }, words.create),
      ),
    );
  }

  #box(offer) {
    const game = games[offer.game];
    const onchange = this.#edit(() => (this.#game = offer));
    return h(
      'label.box',
      { 'data-theme': offer.game },
      h('input.unseen', { type: 'radio', name: 'game', checked: offer === this.#game, onchange }),
      h('span.cover', game.cover()),
      h(
        'span.about',
        h('strong', game.words.title),
        h('small', words.range(offer.minPlayers, offer.maxPlayers)),
        h('span', game.words.blurb),
      ),
    );
  }

  #seat(seat, index, removable) {
    const who = (bot, label) =>
      h(
        'label',
        h('input.unseen', {
          type: 'radio',
          name: `who-${index}`,
          checked: seat.bot === bot,
          onchange: this.#edit(() => (seat.bot = bot)),
        }),
        label,
      );
    const remove = this.#edit(() => this.#seats.splice(index, 1));
    return h(
      'li',
      { vars: colourOf(index) },
      h('i.dot'),
      h('input', {
        value: seat.name,
        maxlength: this.#offer.limits.maxNameLength,
        placeholder: common.player(index),
        'aria-label': words.nameOf(index),
        oninput: this.#edit((event) => (seat.name = event.target.value)),
      }),
      h(
        'span.switch',
        { role: 'radiogroup', 'aria-label': words.whoIn(index) },
        who(false, words.person),
        who(true, words.bot),
      ),
      h(
        'button.quiet',
        { type: 'button', 'aria-label': words.removeSeat(index), disabled: !removable, onclick: remove },
        '×',
      ),
    );
  }

  #timer() {
    const worded = (count, unit) =>
      new Intl.NumberFormat(language(), { style: 'unit', unit, unitDisplay: 'long' }).format(count);
    return h(
      'select',
      { name: 'turnSeconds', value: this.#turnSeconds, onchange: (event) => (this.#turnSeconds = event.target.value) },
      h('option', { value: 0 }, words.noTimer),
      TIMERS.map(([count, unit, seconds]) => h('option', { value: count * seconds }, worded(count, unit))),
    );
  }

  #create(event) {
    event.preventDefault();
    const { game } = this.#game;
    const seats = this.#seats.map(({ name, bot }) => ({ name: name.trim(), bot }));
    const turnSeconds = Number(this.#turnSeconds) || null;
    this.#ask(async () => {
      const links = await api('tables', {
        game,
        seats,
        rules: this.#rules[game] ?? {},
        turnSeconds,
        language: language(),
      });
      const table = {
        ...links,
        game,
        made: Date.now(),
        seats: seats.map((seat, index) => ({ ...seat, ...links.seats[index] })),
      };
      keepTable(table);
      location.hash = linksOf(table);
    });
    this.#redraw();
  }

  async #ask(request) {
    this.#waiting = true;
    this.#problem = await request().then(
      () => '',
      (error) => error.message,
    );
    this.#waiting = false;
    this.#redraw();
  }

  #edit(change) {
    return (event) => {
      change(event);
      this.#redraw();
    };
  }
}

function recent() {
  const when = new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle: 'short' });
  const rows = tables().map((table) =>
    h(
      'li',
      h(
        'a',
        { href: linksOf(table) },
        h('strong', games[table.game].words.title),
        h('span', table.seats.map((_, seat) => nameIn(table, seat)).join(' · ')),
        h('small', when.format(table.made)),
      ),
    ),
  );
  return rows.length > 0 && h('section.recent', h('h2', words.recent), h('ul', rows));
}
