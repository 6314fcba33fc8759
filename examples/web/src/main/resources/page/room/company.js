// What the players can do when the game cannot go on: pause it, give an absent player's seat to a bot, take one back.

import { h } from '../shared/dom.js';
import { duration } from '../shared/duration.js';
import { words } from './words.js';

const READING_MILLIS = 8000;

export class Company {
  #connection;
  #status = { paused: false, seats: [] };
  /** When the game was seen to resume: { version, time }. */
  #resumed;

  constructor(connection) {
    this.#connection = connection;
  }

  /** Takes the server's `status` message. */
  follow(status, version) {
    if (this.#status.paused && !status.paused) this.#resumed = { version, time: Date.now() };
    this.#status = status;
  }

  get paused() {
    return this.#status.paused;
  }

  /** Where a seat's person is: { connected, away, standIn }. */
  of(seat) {
    return this.#status.seats[seat] ?? { connected: true };
  }

  pause = () => this.#connection.ask({ type: 'pause' });

  pauseNotice(players) {
    return this.paused && words.paused(this.#who(players));
  }

  draw({ version, view }, players) {
    const { viewer } = players;
    const resumed =
      !this.paused && (this.#resumed?.version === version || Date.now() - this.#resumed?.time < READING_MILLIS);
    const replaced = view.seats.flatMap(({ status }, seat) => (status === 'in' && this.of(seat).standIn ? [seat] : []));
    const others = replaced.filter((seat) => seat !== viewer).map((seat) => players.name(seat));
    const waiting = !this.paused && !view.awaiting.includes(viewer);
    return h(
      'div.company',
      { role: 'status' },
      this.paused && viewer !== undefined && h('p', this.#button(words.resume, { type: 'resume' }, 'button.primary')),
      resumed && h('p', words.resumed(this.#who(players))),
      replaced.includes(viewer) && h('p', words.standingIn, this.#button(words.takeBack, { type: 'takeBack' })),
      waiting && others.length > 0 && h('p', words.botsFor(others)),
      waiting && this.#absent(view.awaiting, players),
    );
  }

  #absent(awaited, players) {
    const seats = awaited.filter((seat) => !players.isBot(seat) && !this.of(seat).connected);
    if (seats.length === 0) return null;
    const seated = players.viewer !== undefined;
    const away = seats.filter((seat) => this.of(seat).away);
    return h(
      'p',
      words.notConnected(seats.map((seat) => players.name(seat))),
      seated && away.length < seats.length && [words.between, words.botAfter(duration(this.#status.awaySeconds))],
      seated && away.map((seat) => this.#button(words.standIn(players.name(seat)), { type: 'standIn', seat })),
    );
  }

  #who(players) {
    const { by } = this.#status;
    return by === players.viewer ? undefined : players.name(by);
  }

  #button(label, request, kind = 'button') {
    return h(kind, { key: label, onclick: () => this.#connection.ask(request) }, label);
  }
}
