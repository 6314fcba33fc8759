// Local UI state that the server's view does not hold: what the viewer has selected or half typed.

import { api } from '../shared/api.js';

export class Desk {
  question = '';
  guess = '';
  gems = '1';
  position = '1';
  from = 'start';
  #page = null;
  #target = null;
  #suggestions = null;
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

  /** The questions that bots can answer. Without them, a player can still type any question. */
  get suggestions() {
    if (this.#suggestions === null) {
      this.#suggestions = [];
      api(`games/barbarossa/questions?language=${this.#table.language}`).then(({ questions }) => {
        this.#suggestions = questions;
        this.#table.redraw();
      }, console.warn);
    }
    return this.#suggestions;
  }
}
