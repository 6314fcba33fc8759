// Local UI state that the server's view does not hold: what the viewer has selected or half typed.

import { Suggestions } from './suggestions.js';

export class Desk {
  question = '';
  guess = '';
  gems = '1';
  position = '1';
  from = 'start';
  suggestions = new Suggestions(this);
  #page = null;
  #target = null;
  #table;

  constructor(table) {
    this.#table = table;
  }

  set(changes) {
    Object.assign(this, changes);
    this.#table.redraw();
  }

  /** Opens the notebook at a sculpture, and aims at it if that is possible. */
  turnTo(number, view) {
    this.#page = number;
    if (view.targets.includes(number)) this.#target = number;
    this.#table.redraw();
  }

  /** Where the notebook lies open. Until the viewer turns to a page, it follows the others' questions. */
  openAt({ view, players, lastEvent }) {
    const acting = [view.turn, view.curse].some((go) => go && go.seat === players.viewer);
    const followed = acting ? undefined : lastEvent(({ type }) => type === 'questionAsked')?.sculpture;
    return view.sculptures[this.#page] ?? view.sculptures[followed ?? view.targets[0] ?? 0];
  }

  aim(targets) {
    return targets.includes(this.#target) ? this.#target : targets[0];
  }
}
