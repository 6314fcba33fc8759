// The screen before a table. It swaps a link's token for one that only this browser has, so that whoever sent the link
// cannot look at the seat.

import { listedToken, markSpent } from '../lobby/tables.js';
import { api } from '../shared/api.js';
import { h } from '../shared/dom.js';
import { recall, remember } from '../shared/memory.js';
import { words as common } from '../shared/words.js';
import { words } from './words.js';

const RETRY_MILLIS = 1000;
const STORAGES = ['localStorage', 'sessionStorage'];

/** With the same secret a claim gives the same token, so a lost answer, or a second tab, does not lose the seat. */
const secret = STORAGES.map((storage) => recall('secret', storage)).find(Boolean) ?? newSecret();

function newSecret() {
  const made = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24))));
  STORAGES.some((storage) => remember('secret', made, storage));
  return made;
}

export class Claim {
  #enter;
  #redraw;
  #failure = null;
  #closed = false;

  /** `enter` is called with the token that this browser is to use. */
  constructor(token, enter, redraw) {
    this.#enter = enter;
    this.#redraw = redraw;
    this.#ask(token);
  }

  close() {
    this.#closed = true;
  }

  async #ask(token) {
    if (this.#closed) return;
    const answer = await api('claim', { token, secret }).catch((failure) => failure);
    if (this.#closed) return;
    if (answer.token) {
      this.#enter(answer.token);
    } else if (answer.code === 'spent' && listedToken(token) !== token) {
      // The seat has been to another device and back since this link was made.
      this.#ask(listedToken(token));
    } else {
      if (answer.code === 'spent') markSpent(token);
      if (isPassing(answer)) setTimeout(() => this.#ask(token), RETRY_MILLIS);
      this.#failure = answer;
      this.#redraw();
    }
  }

  draw() {
    const failure = this.#failure;
    return {
      body: h(
        'main.notice',
        h('p', { role: 'status' }, failure ? account(failure) : words.connecting),
        failure?.code === 'spent' && h('p.hint', words.aboutSpent),
        failure && !isPassing(failure) && h('a.button.primary', { href: '#' }, common.newTable),
      ),
    };
  }
}

const isPassing = ({ code }) => [undefined, 'unavailable', 'tooMany'].includes(code);

const account = ({ code, message }) => ({ spent: words.spent, notFound: words.noTable })[code] ?? message;
