// The masthead's part of a table: its title, links, help, pausing and resigning.

import { confirmation, shut, withDialog } from '../shared/dialog.js';
import { h } from '../shared/dom.js';
import { words } from './words.js';

/** `links`, `pause` and `resign` are absent for a viewer who has no use for them now. */
export function menu({ game, table: { title, howToPlay }, facts, links, players, pause, resign }) {
  const watching = players.viewer === undefined;
  const bots = players.hasBots && game.words.bots;
  return [
    h('h1', title, watching && h('small.tag', words.watching)),
    links && h('a.button.quiet', { href: links }, words.invite),
    withDialog(
      { id: 'help' },
      words.help,
      // With the focus on its button, a help that is taller than the screen would open at its end.
      h('h2', { tabindex: -1, autofocus: true }, title),
      h(
        'ul.guide',
        howToPlay.map((paragraph) => h('li', paragraph)),
      ),
      h('p', game.words.onThisPage),
      h('div', facts),
      bots &&
        h(
          'div.about-bots',
          h('h3', words.bots),
          bots.map((line) => h('p', line)),
        ),
      h('div.for-keys', h('h3', words.keys), h('p', words.tab, ' ', game.words.keys)),
      h('div.row', h('button.primary', { onclick: shut }, words.close)),
    ),
    pause && h('button.quiet.pause', { 'aria-label': words.pause, title: words.pause, onclick: pause }),
    resign && withDialog({ id: 'resign' }, words.resign, confirmation(words.sure, words.stay, words.resign, resign)),
  ];
}
