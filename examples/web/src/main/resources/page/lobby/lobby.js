// The first screen: choose a game, its seats and its options.

import { games } from '../games.js';
import { api } from '../shared/api.js';
import { h } from '../shared/dom.js';
import { duration } from '../shared/duration.js';
import { language } from '../shared/language.js';
import { absorbSecondPress } from '../shared/keys.js';
import { absorbSecondTap } from '../shared/taps.js';
import { linksOf, nameIn } from './links.js';
import { optionFields } from './options.js';
import { recent } from './recent.js';
import { explained, withoutSeat } from './schema.js';
import { seatRow } from './seats.js';
import { keepTable } from './tables.js';
import { words } from './words.js';

const TURN_SECONDS = [30, 60, 180, 600, 86_400];

export class Lobby {
  #redraw;
  #offer = null;
  #game = null;
  #seats = [false, true, true, true].map((bot) => ({ name: '', bot }));
  #rules = {};
  #turnSeconds = 0;
  #hints = false;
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
        recent(this.#redraw),
      ),
    };
  }

  translate() {
    if (this.#offer) this.#problem = '';
  }

  get #chosen() {
    return this.#rules[this.#game.game] ?? {};
  }

  get #schema() {
    return this.#game.rulesSchemas[language()];
  }

  get #maxPlayers() {
    return this.#chosen.maxPlayers ?? this.#game.maxPlayers;
  }

  #form() {
    const { game, hints } = this.#game;
    const names = this.#seats.map((_, seat) => nameIn({ seats: this.#seats }, seat));
    const full = this.#seats.length >= this.#maxPlayers;
    const addSeat = this.#edit(() => this.#seats.push({ name: '', bot: true }));
    // The form has no submit button, so Enter in a field creates nothing.
    return h(
      'form.setup',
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
          this.#seats.map((seat, index) => this.#seat(seat, index)),
        ),
        h('button.quiet', { id: 'add-seat', type: 'button', disabled: full, onclick: addSeat }, '+ ', words.addSeat),
        this.#timer(),
        hints && this.#hintsField(),
        h(
          'details',
          h('summary', words.options),
          h(
            'div',
            { key: game },
            optionFields(
              this.#schema,
              this.#chosen,
              names,
              this.#edit((next) => (this.#rules[game] = next)),
            ),
          ),
        ),
        h('p.problem', { role: 'alert' }, this.#problem),
        h(
          'button.primary.large',
          { id: 'create', type: 'button', disabled: this.#waiting, onclick: () => this.#create() },
          words.create,
        ),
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

  #seat(seat, index) {
    const remove = this.#edit(() => {
      // The next row moves up under the finger, or the focus.
      absorbSecondTap();
      absorbSecondPress();
      this.#seats.splice(index, 1);
      for (const { game, rulesSchemas } of this.#offer.games) {
        this.#rules[game] = withoutSeat(rulesSchemas[language()], this.#rules[game] ?? {}, index);
      }
    });
    return seatRow(seat, index, {
      botLevels: this.#game.botLevels,
      maxNameLength: this.#offer.limits.maxNameLength,
      change: this.#edit((changes) => Object.assign(seat, changes)),
      remove: this.#seats.length > this.#game.minPlayers ? remove : null,
    });
  }

  #timer() {
    const onchange = this.#edit((event) => (this.#turnSeconds = Number(event.target.value)));
    return h(
      'label.field',
      h('span', words.timer, this.#turnSeconds > 0 && h('small', words.extraTime)),
      h(
        'select',
        { name: 'turnSeconds', value: this.#turnSeconds, onchange },
        h('option', { value: 0 }, words.noTimer),
        TURN_SECONDS.map((seconds) => h('option', { value: seconds }, duration(seconds))),
      ),
    );
  }

  #hintsField() {
    const onchange = (event) => (this.#hints = event.target.checked);
    return h(
      'label.field',
      h('span', words.hints, h('small', words.aboutHints)),
      h('input', { name: 'hints', type: 'checkbox', checked: this.#hints, onchange }),
    );
  }

  #create() {
    // A typed option is read when its field loses the focus, which on iOS a tapped button does not take.
    if (document.activeElement.matches('input')) document.activeElement.blur();
    const invalid = document.querySelector('[data-option] :invalid');
    if (invalid) {
      this.#problem = this.#pointOut(`$.rules.${invalid.name}`);
    } else {
      absorbSecondTap();
      this.#ask(() => this.#setTable());
    }
    this.#redraw();
  }

  async #setTable() {
    const { game, botLevels, hints } = this.#game;
    const seats = this.#seats.map((seat) => ({
      name: seat.name.trim(),
      bot: seat.bot,
      level: seat.bot && botLevels.includes(seat.level) ? seat.level : undefined,
    }));
    const links = await api('tables', {
      game,
      seats,
      rules: this.#chosen,
      turnSeconds: this.#turnSeconds || null,
      hints: (hints && this.#hints) || undefined,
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
  }

  /** Puts the focus on the field at a path of the request, and returns what is wrong there, if the form can tell. */
  #pointOut(path = '') {
    const [, name] = path.match(/^\$\.rules\.(\w+)/) ?? [];
    const [, seat] = path.match(/^\$\.seats\[(\d+)\]\.name/) ?? [];
    if (name) {
      const option = this.#schema.properties[name];
      document.querySelector('.setup details').open = true;
      document.querySelector(`[data-option=${name}] :is(input, select)`).focus();
      return words.badOption(option.title, explained(option));
    }
    if (seat) {
      document.querySelector(`[name=name-${seat}]`).focus();
      return words.badName(Number(seat));
    }
    return path === '$.seats' ? words.tooManySeats(this.#maxPlayers) : null;
  }

  async #ask(request) {
    this.#waiting = true;
    this.#problem = await request().then(
      () => '',
      (error) => this.#pointOut(error.path) ?? error.message,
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
