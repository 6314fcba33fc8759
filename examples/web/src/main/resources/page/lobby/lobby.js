// The first screen: choose a game, its seats and its options.

import { games } from '../games.js';
import { api } from '../shared/api.js';
import { h } from '../shared/dom.js';
import { absorbSecondPress } from '../shared/keys.js';
import { language } from '../shared/language.js';
import { recall, remember } from '../shared/memory.js';
import { absorbSecondTap } from '../shared/taps.js';
import { linksOf, nameIn } from './links.js';
import { namesakeOf } from './namesakes.js';
import { optionFields } from './options.js';
import { Presets } from './presets.js';
import { recent } from './recent.js';
import { explained, withoutSeat } from './schema.js';
import { focusName, seatRow } from './seats.js';
import { keepTable } from './tables.js';
import { timerField } from './timer.js';
import { words } from './words.js';

const blankDraft = () => ({
  game: null,
  seats: [false, true, true, true].map((bot) => ({ name: '', bot })),
  rules: {},
  turnSeconds: 0,
  hints: false,
  revealSecrets: false,
});

export class Lobby {
  #redraw;
  #offer = null;
  /** What the form holds. The tab keeps it, for a return from the links or a reload. */
  #draft = recall('lobby', 'sessionStorage') ?? blankDraft();
  /** Options that come back with the draft are not left hidden. */
  #optionsOpen = Object.values(this.#draft.rules).some((chosen) => Object.keys(chosen).length > 0);
  /** Names are compared only once the user has finished, since "Ann" is on the way to "Anna". */
  #namesChecked = false;
  /** Counts the presets filled in. A field that was typed in shows no other value, so each makes the fields anew. */
  #fills = 0;
  #problem = '';
  #waiting = false;

  constructor(redraw) {
    this.#redraw = redraw;
    this.#ask(async () => {
      const offer = await api('games');
      this.#offer = { ...offer, games: offer.games.filter(({ game }) => game in games) };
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
        recent(this.#offer?.games, this.#redraw),
      ),
    };
  }

  translate() {
    if (this.#offer) this.#problem = '';
  }

  get #game() {
    return this.#offer?.games.find(({ game }) => game === this.#draft.game) ?? this.#offer?.games[0];
  }

  get #seats() {
    return this.#draft.seats;
  }

  get #chosen() {
    return this.#draft.rules[this.#game.game] ?? {};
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
    const setTimer = this.#edit((seconds) => (this.#draft.turnSeconds = seconds));
    const presets = new Presets(this.#game, this.#draft.presets?.[game], this.#chosen);
    const fill = (name, values) => this.#edit(() => this.#fill(name, values))();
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
        timerField(game, this.#draft.turnSeconds, setTimer),
        hints && this.#checkbox('hints', words.aboutHints),
        this.#checkbox('revealSecrets', words.aboutRevealing),
        presets.field(names, fill),
        h(
          'details',
          { open: this.#optionsOpen },
          h('summary', words.options),
          h(
            'div',
            { key: `${game} ${this.#fills}` },
            presets.resetButton(fill),
            optionFields(
              this.#schema,
              this.#chosen,
              names,
              presets.changed,
              this.#edit((next) => (this.#draft.rules[game] = next)),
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

  #fill(preset, values) {
    const { game } = this.#game;
    this.#draft.presets = { ...this.#draft.presets, [game]: preset };
    this.#draft.rules[game] = { ...this.#chosen, ...values };
    this.#fills++;
  }

  #box(offer) {
    const game = games[offer.game];
    const onchange = this.#edit(() => (this.#draft.game = offer.game));
    return h(
      'label.box',
      { 'data-theme': offer.game },
      h('input.unseen', { type: 'radio', name: 'game', checked: offer === this.#game, onchange }),
      h('span.cover', game.cover()),
      h(
        'span.about',
        h('strong', offer.titles[language()]),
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
        this.#draft.rules[game] = withoutSeat(rulesSchemas[language()], this.#draft.rules[game] ?? {}, index);
      }
    });
    const namesake = this.#namesChecked ? namesakeOf(this.#seats, index) : -1;
    return seatRow(seat, index, {
      botLevels: this.#game.botLevels,
      maxNameLength: this.#offer.limits.maxNameLength,
      change: this.#edit((changes) => Object.assign(seat, changes)),
      remove: this.#seats.length > this.#game.minPlayers ? remove : null,
      problem: namesake >= 0 && words.nameTaken(namesake),
    });
  }

  #checkbox(name, about) {
    const onchange = this.#edit((event) => (this.#draft[name] = event.target.checked));
    return h(
      'label.field',
      h('span', words[name], h('small', about)),
      h('input', { name, type: 'checkbox', checked: this.#draft[name], onchange }),
    );
  }

  #create() {
    // A typed option is read when its field loses the focus, which on iOS a tapped button does not take.
    if (document.activeElement.matches('input')) document.activeElement.blur();
    const invalid = document.querySelector('[data-option] :invalid');
    const repeated = this.#seats.findIndex((_, seat) => namesakeOf(this.#seats, seat) >= 0);
    this.#namesChecked = true;
    if (repeated >= 0) {
      this.#problem = '';
      focusName(repeated);
    } else if (invalid) {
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
      turnSeconds: this.#draft.turnSeconds || null,
      hints: (hints && this.#draft.hints) || undefined,
      revealSecrets: this.#draft.revealSecrets,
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
  #pointOut(path = '', refusal = '') {
    const [, name] = path.match(/^\$\.rules\.(\w+)/) ?? [];
    const [, seat] = path.match(/^\$\.seats\[(\d+)\]\.name/) ?? [];
    if (name) {
      const option = this.#schema.properties[name];
      document.querySelector('.setup details').open = true;
      document.querySelector(`[data-option=${name}] :is(input, select)`).focus();
      // The game refuses in English, so only the value that it suggests is passed on.
      const [, meant] = refusal.match(/did you mean "([^"]+)"/) ?? [];
      return words.badOption(option.title, meant ? words.didYouMean(meant) : explained(option));
    }
    if (seat) {
      focusName(seat);
      return words.badName(Number(seat));
    }
    return path === '$.seats' ? words.tooManySeats(this.#maxPlayers) : null;
  }

  async #ask(request) {
    this.#waiting = true;
    this.#problem = await request().then(
      () => '',
      (error) => this.#pointOut(error.path, error.message) ?? error.message,
    );
    this.#waiting = false;
    this.#redraw();
  }

  #edit(change) {
    return (event) => {
      change(event);
      remember('lobby', this.#draft, 'sessionStorage');
      this.#redraw();
    };
  }
}
