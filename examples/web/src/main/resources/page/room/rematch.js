// Playing again. The server sets one new table for a finished one, and trades each old link for that seat's new link.

import { api } from '../shared/api.js';
import { h } from '../shared/dom.js';
import { words } from './words.js';

/** `offered` says whether someone has set the new table. Until then a spectator has nowhere to go. */
export function rematch({ token, watching, offered, complain }) {
  const onclick = () =>
    api('rematch', { token }).then(
      ({ link }) => location.assign(link),
      (error) => complain(error.code === 'spent' ? words.rematchTaken : error.message),
    );
  return [
    h('p.invitation', { role: 'status' }, offered && words.rematchOffered),
    (offered || !watching) &&
      h('button.primary', { id: 'rematch', onclick }, watching ? words.watchAgain : words.playAgain),
  ];
}
