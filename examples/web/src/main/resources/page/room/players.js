// Who sits where, and how long each has left.

import { isolated } from '../shared/bidi.js';
import { h } from '../shared/dom.js';
import { nameTag } from '../shared/names.js';
import { words as common } from '../shared/words.js';
import { words } from './words.js';

/** After an outage, a clock may run this much over. */
const MOST_GRACE_MILLIS = 15_000;

export class Players {
  #seats;
  #company;
  #timers = [];
  #turnSeconds;

  constructor({ seat, seats, timers, turnSeconds }, company) {
    this.#company = company;
    this.#turnSeconds = turnSeconds;
    this.viewer = seat;
    this.#seats = seats;
    this.startTimers(timers);
  }

  startTimers(timers = []) {
    this.#timers = timers.map(({ seat, millisLeft }) => ({ seat, ends: Date.now() + millisLeft }));
  }

  get timed() {
    return this.#timers.length > 0;
  }

  /** Whether a clock shows more than the table's time for a move. */
  get inExtraTime() {
    return this.#timers.some(({ ends }) => ends - Date.now() > this.#turnSeconds * 1000 + MOST_GRACE_MILLIS);
  }

  get hasBots() {
    return this.#seats.some((_, seat) => this.isBot(seat));
  }

  isBot(seat) {
    return this.#seats[seat].bot || Boolean(this.#company.of(seat).standIn);
  }

  /** A seat's name, to stand in a line of text. */
  name(seat) {
    return isolated(this.#seats[seat].name);
  }

  /** A seat's name, to stand alone. */
  nameTag(seat) {
    return nameTag(this.#seats[seat].name);
  }

  /** A seat's name, with whether it is the viewer or a bot, and its clock if that runs. */
  label(seat) {
    const tag = (seat === this.viewer && common.you) || (this.isBot(seat) && common.bot);
    return h('span.label', this.nameTag(seat), this.clock(seat) ?? (tag && h('small.tag', tag)));
  }

  /** Undefined unless the seat's clock runs. */
  secondsLeft(seat) {
    const timer = this.#timers.find((each) => each.seat === seat);
    return timer && Math.max(0, Math.ceil((timer.ends - Date.now()) / 1000));
  }

  clock(seat) {
    const left = this.secondsLeft(seat);
    if (left === undefined) return null;
    const two = (number) => String(Math.floor(number)).padStart(2, '0');
    const minutes = left < 3600 ? Math.floor(left / 60) : `${Math.floor(left / 3600)}:${two((left / 60) % 60)}`;
    return h(
      'span.clock',
      { role: 'timer', title: words.timeLeft, is: { late: left <= 10 } },
      `${minutes}:${two(left % 60)}`,
    );
  }
}
