// The masthead's part of a table: its title, links, help and resigning.

import { linksOf } from '../lobby/links.js';
import { tableOf } from '../lobby/tables.js';
import { h } from '../shared/dom.js';
import { words } from './words.js';

const shut = (event) => event.target.closest('dialog').close();

function withDialog(id, label, ...content) {
  return [
    h('button.quiet', { id, onclick: (event) => event.currentTarget.nextElementSibling.showModal() }, label),
    h('dialog.panel', { 'aria-labelledby': id }, content),
  ];
}

/** `resign` is absent for a viewer who has nothing to resign from. */
export function menu(game, rules, token, players, resign) {
  const watching = players.viewer === undefined;
  const bots = players.hasBots && game.words.bots;
  const table = tableOf(token);
  const confirm = (event) => {
    shut(event);
    resign();
  };
  return [
    h('h1', game.words.title, watching && h('small.tag', words.watching)),
    table && h('a.button.quiet', { href: linksOf(table) }, words.invite),
    withDialog(
      'help',
      words.help,
      // With the focus on its button, a help that is taller than the screen would open at its end.
      h('h2', { tabindex: -1, autofocus: true }, game.words.title),
      h(
        'ul.guide',
        game.guide(rules).map((line) => h('li', line)),
      ),
      bots &&
        h(
          'div.about-bots',
          h('h3', words.bots),
          bots.map((line) => h('p', line)),
        ),
      h('div.for-keys', h('h3', words.keys), h('p', words.tab, ' ', game.words.keys)),
      h('div.row', h('button.primary', { onclick: shut }, words.close)),
    ),
    resign &&
      withDialog(
        'resign',
        words.resign,
        h('p', words.sure),
        h(
          'div.row',
          h('button', { onclick: shut }, words.stay),
          h('button.danger', { onclick: confirm }, words.resign),
        ),
      ),
  ];
}
