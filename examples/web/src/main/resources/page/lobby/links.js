// The screen with a new table's links.

import { games } from '../games.js';
import { colourOf } from '../shared/art.js';
import { h } from '../shared/dom.js';
import { words as common } from '../shared/words.js';
import { isSaved, tableOf } from './tables.js';
import { words } from './words.js';

export const LINKS = 'links/';

export const linksOf = (table) => `#${LINKS}${table.spectator.token}`;

export const nameIn = (table, seat) => table.seats[seat].name || common.player(seat);

export class Links {
  #table;
  #redraw;
  #copied = null;

  constructor(token, redraw) {
    this.#table = tableOf(token);
    this.#redraw = redraw;
  }

  draw() {
    const table = this.#table;
    if (!table?.spectator.token)
      return { body: h('main.notice', h('p', words.forgotten), h('a.button', { href: '#' }, common.newTable)) };
    const game = games[table.game];
    const seats = table.seats.map((seat, index) =>
      this.#row(nameIn(table, index), seat.link, words.sit, colourOf(index)),
    );
    return {
      title: game.words.title,
      theme: table.game,
      body: h(
        'main.lobby.narrow',
        h('div.cover', game.cover()),
        h('h1', words.ready),
        h('p.lead', words.share),
        !isSaved() && h('p.lead.problem', { role: 'alert' }, words.unsaved),
        h('ul.links.panel', seats, this.#row(words.spectators, table.spectator.link, words.watch, {})),
      ),
    };
  }

  #row(name, link, action, vars) {
    const who = h('span.who', h('i.dot'), h('bdi', name));
    if (!link) return h('li', { vars }, who, h('span.hint', words.bot));
    const address = new URL(link, location.href).href;
    return h(
      'li',
      { vars },
      who,
      h('input', {
        readonly: true,
        value: address,
        'aria-label': words.linkFor(name),
        onfocus: (event) => event.target.select(),
      }),
      h(
        'button',
        { onclick: (event) => this.#copy(event.currentTarget.previousElementSibling) },
        this.#copied === address ? words.copied : words.copy,
      ),
      h('a.button.primary', { href: link }, action),
    );
  }

  async #copy(field) {
    field.select();
    // A page that is served over plain HTTP to another machine has no navigator.clipboard.
    const copied = await (navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    ) ?? document.execCommand('copy'));
    this.#copied = copied ? field.value : null;
    this.#redraw();
  }
}
