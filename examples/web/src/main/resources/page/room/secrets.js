// At a table that reveals its secrets: the warning before the viewer plays, and the replay's switch.

import { words as lobby } from '../lobby/words.js';
import { h } from '../shared/dom.js';
import { words } from './words.js';

export class Secrets {
  #connection;
  #story;
  #wanted = false;

  constructor(connection, story) {
    this.#connection = connection;
    this.#story = story;
  }

  /** Call this on each new socket too, since it may have another language, or the last one may have lost the answer. */
  ask() {
    if (this.#wanted) this.#connection.ask({ type: 'secrets' });
  }

  arrived({ sentences }) {
    if (this.#wanted) this.#story.reveal(sentences);
  }

  warning() {
    return h('p.revealing', { role: 'note' }, lobby.aboutRevealing);
  }

  checkbox(redraw) {
    const onchange = (event) => {
      this.#wanted = event.target.checked;
      this.#story.reveal([]);
      this.ask();
      redraw();
    };
    return h('label.secrets', h('input', { type: 'checkbox', checked: this.#wanted, onchange }), words.showSecrets);
  }
}
