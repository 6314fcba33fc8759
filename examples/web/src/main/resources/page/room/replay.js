// Steps through a finished game. It stops at every version, and at each event that the game asks to rest on, which is
// acted out on the view before. One view is asked for at a time, so a dragged slider cannot flood the server.

import { sceneOf } from './playback.js';

export class Replay {
  /** What is on screen, once the viewer has stepped. */
  scene = null;
  #connection;
  #game;
  #entries;
  #wanted = null;
  #asked = null;

  /** `entries` are the story's, one for each version. */
  constructor(connection, game, entries) {
    this.#connection = connection;
    this.#game = game;
    this.#entries = entries;
    this.stops = entries.flatMap(({ version, events }) => [
      ...(game.rests?.(events) ?? []).map((event) => ({ version, event, drawnOn: version - 1 })),
      { version, drawnOn: version },
    ]);
  }

  get at() {
    return this.#wanted ?? this.stops.length - 1;
  }

  look(stop) {
    this.#wanted = stop;
    if (this.#asked === null) this.askAgain();
  }

  arrived({ version: got, view }) {
    this.#asked = null;
    const { version, event, drawnOn } = this.stops[this.at];
    if (got !== drawnOn) this.askAgain();
    if (got !== drawnOn || event === undefined) {
      this.scene = sceneOf({ version: got, view });
    } else {
      const entry = this.#entries[version];
      this.scene = sceneOf(
        entry,
        this.#game.beats(view, entry.events).findLast((beat) => beat.event <= event),
      );
    }
  }

  askAgain() {
    if (this.#wanted === null) return;
    this.#asked = this.stops[this.#wanted].drawnOn;
    this.#connection.ask({ type: 'look', version: this.#asked });
  }
}
