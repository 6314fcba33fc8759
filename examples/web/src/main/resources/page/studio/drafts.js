// One seat's unfinished sculptures, which stay in the browser. Each goes by how many the seat had left to make.

import { idOf } from '../lobby/tables.js';
import { forget, namesFrom, recall, remember, watchOtherTabs } from '../shared/memory.js';

// `sent` is always stored, so that setting it needs no more room in a full localStorage.
const BLANK = { topic: '', reading: '', synonyms: '', clay: '', clue: '', suggested: null, aside: [], sent: false };

/** Twice the longest turn. */
const KEEP_MILLIS = 14 * 24 * 3600 * 1000;

// A draft holds a secret, and its table may never be opened again, so any visit to the page clears out the old ones.
for (const name of namesFrom('draft.')) {
  if (!(Date.now() - recall(name)?.savedAt < KEEP_MILLIS)) forget(name);
}

export class Drafts {
  #start;
  #inSession;

  constructor(token) {
    const name = `draft.${idOf(token)}`;
    this.#start = `${name}.`;
    // Where the draft goes while localStorage is full. A stored one may be named by a whole token of this seat.
    this.#inSession = namesFrom(name, 'sessionStorage')[0] ?? name;
  }

  load(left) {
    const kept = recall(this.#start + left);
    const inSession = recall(this.#inSession, 'sessionStorage');
    if (inSession?.left !== left || kept?.savedAt > inSession.savedAt) return { ...BLANK, ...kept, left };
    const draft = { ...BLANK, ...inSession };
    this.save(draft);
    return draft;
  }

  /** Returns whether the draft will outlive this tab. */
  save(draft) {
    const dated = { ...draft, savedAt: Date.now() };
    const name = this.#start + draft.left;
    if (remember(name, dated)) {
      forget(this.#inSession, 'sessionStorage');
      return true;
    }
    remember(this.#inSession, dated, 'sessionStorage');
    // The steps to undo take most of the room, and matter least.
    return remember(name, { ...dated, steps: undefined });
  }

  /** Removes the drafts that are done with, now that the seat has this many left to make. */
  discardBefore(left) {
    for (const name of namesFrom(this.#start)) if (Number(name.slice(this.#start.length)) > left) forget(name);
    if (recall(this.#inSession, 'sessionStorage')?.left > left) forget(this.#inSession, 'sessionStorage');
  }

  /** Calls back with each of the seat's drafts that another tab saves. */
  watch(onSaved) {
    watchOtherTabs((name) => {
      const draft = name.startsWith(this.#start) && recall(name);
      if (draft) onSaved(draft);
    });
  }
}
