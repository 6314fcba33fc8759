// The lobby's list of this browser's tables, the unfinished ones first.

import { confirmation, withDialog } from '../shared/dialog.js';
import { h } from '../shared/dom.js';
import { language } from '../shared/language.js';
import { linksOf, nameIn } from './links.js';
import { forgetTable, isHost, linksIn, tables } from './tables.js';
import { words } from './words.js';

/** `offers` are the server's games, which have the titles. */
export function recent(offers, redraw) {
  const when = new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle: 'short' });
  const row = (table) => {
    const [{ token, link }] = linksIn(table);
    const names = table.seats.map((_, seat) => nameIn(table, seat)).join(' · ');
    const forget = () => {
      forgetTable(token);
      redraw();
    };
    return h(
      'li',
      { key: token },
      h(
        'a',
        { href: isHost(table) ? linksOf(table) : link },
        h('strong', offers?.find(({ game }) => game === table.game)?.titles[language()]),
        h('span', names),
        h('small', table.over && [words.finished, ' · '], when.format(table.made)),
      ),
      withDialog(
        { 'aria-label': words.forgetTable(names) },
        '×',
        confirmation(words.sureToForget, words.keep, words.forget, forget),
      ),
    );
  };
  const listed = tables().toSorted((a, b) => Boolean(a.over) - Boolean(b.over));
  return listed.length > 0 && h('section.recent', h('h2', words.recent), h('ul', listed.map(row)));
}
