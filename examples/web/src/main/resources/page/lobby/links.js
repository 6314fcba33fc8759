// The screen with a table's links: all of them for its creator, and a player's own for anyone else.

import { games } from '../games.js';
import { colourOf } from '../shared/art.js';
import { isolated } from '../shared/bidi.js';
import { h } from '../shared/dom.js';
import { words as common } from '../shared/words.js';
import { idOf, isSaved, linksIn, tableOf } from './tables.js';
import { words } from './words.js';

export const LINKS = 'links/';

export const linksOf = (table) => `#${LINKS}${idOf(linksIn(table).at(-1).token)}`;

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export const nameIn = (table, seat) => isolated(table.seats[seat].name) || common.player(seat);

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
    if (!table)
      return { body: h('main.notice', h('p', words.forgotten), h('a.button', { href: '#' }, common.newTable)) };
    const game = games[table.game];
    const host = Boolean(table.spectator.token);
    const title = host ? words.ready : words.yourLink;
    const seats = table.seats.map(
      (seat, index) => (host || seat.link) && this.#row(nameIn(table, index), seat, words.sit, colourOf(index)),
    );
    return {
      title,
      theme: table.game,
      body: h(
        'main.lobby.narrow',
        h('div.cover', game.cover()),
        h('h1', title),
        host && h('p.lead', words.share),
        !isSaved() && h('p.lead.problem', { role: 'alert' }, words.unsaved),
        LOOPBACK.test(location.hostname) && h('p.lead.local', words.onlyHere(h('code', '--host 0.0.0.0'))),
        h('ul.links.panel', seats, host && this.#row(words.spectators, table.spectator, words.watch, {})),
      ),
    };
  }

  #row(name, { link, here, spent }, action, vars) {
    const who = h('span.who', h('i.dot'), h('bdi', name));
    if (!link || spent) return h('li', { vars }, who, h('span.hint', spent ? words.elsewhere : words.bot));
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
      here && h('p.hint', words.moveSeat),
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
