// The conversation with one table. On each new socket it asks for just the versions that it missed, and resends an
// unanswered command. The command's id is an idempotency key, so nothing is missed or doubled.

import { language } from '../shared/language.js';
import { Line } from './line.js';
import { applyPatch } from './patch.js';

const TOO_LARGE = 1009;
const RESEND_MILLIS = 1000;

/** A hurry ends after this long without a message, which spares a server that is down. */
const LONGEST_HURRY_SECONDS = 60;
/** It begins again when the viewer's clock has this long left. */
const LAST_SECONDS = 20;

export class Connection {
  #receive;
  #line;
  #joined = false;
  #after;
  #update;
  #unanswered = null;

  /**
   * `receive` gets the server's messages, { type: 'offline' } whenever the socket is lost or silent, { type: 'online' }
   * when it is heard again, { type: 'delayed' } when a command must be sent again, and { type: 'turnedAway' } when
   * the server refuses it for good. `secondsLeft` gives the viewer's clock, if that runs.
   */
  constructor(token, receive, secondsLeft) {
    this.#receive = receive;
    this.#line = new Line({
      opened: () =>
        this.#line.send({ type: 'join', token, after: this.#after, language: language(), patches: true, status: true }),
      heard: (message) => this.#hear(this.#whole(message)),
      idle: () => this.#send({ type: 'ping' }),
      dropped: () => (this.#joined = false),
      offline: (code) => {
        if (code === TOO_LARGE) this.#hear({ type: 'error', id: this.#unanswered?.id, code: 'tooLarge' });
        receive({ type: 'offline' });
      },
      online: () => receive({ type: 'online' }),
      refused: () => receive({ type: 'turnedAway' }),
      hurried: (secondsUnheard) => this.#hurried(secondsUnheard, secondsLeft()),
    });
    this.#line.start();
  }

  command(command, version) {
    // crypto.randomUUID is missing on a page that is served over plain HTTP to another machine.
    const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
    this.#unanswered = { type: 'command', id, version, command };
    this.#send(this.#unanswered);
  }

  /** Sends a request that is not a move. If the line is down, the request is dropped. */
  ask(request) {
    this.#send(request);
  }

  /** Joins afresh, to be told the whole game in the present language. */
  restart() {
    this.#after = undefined;
    this.#line.start();
  }

  close() {
    this.#line.stop();
  }

  #hurried(secondsUnheard, secondsLeft) {
    if (secondsUnheard <= LONGEST_HURRY_SECONDS) return this.#unanswered !== null || secondsLeft !== undefined;
    return secondsLeft > 0 && secondsLeft <= LAST_SECONDS;
  }

  /** Turns a patch into the update that it stands for. The page keeps old views, so it gets a copy. */
  #whole(message) {
    if (message.type === 'update') this.#update = message.update;
    else if (message.type === 'patch') applyPatch(this.#update, message.patch);
    else return message;
    return { ...message, type: 'update', update: structuredClone(this.#update) };
  }

  #hear(message) {
    const answered = message.id !== undefined && message.id === this.#unanswered?.id;
    if (message.type === 'hello') {
      this.#joined = true;
      this.#send(this.#unanswered);
    } else if (message.type === 'update') {
      // Only an update moves the resume point: resuming after a history entry could leave no view to draw.
      this.#after = message.update.version;
    } else if (answered && ['unavailable', 'tooMany'].includes(message.code)) {
      setTimeout(() => this.#send(this.#unanswered), RESEND_MILLIS);
      this.#receive({ type: 'delayed' });
      return;
    } else if (answered && message.result?.reason?.code === 'paused') {
      // The move was made before its player saw the pause, so it is played when the game goes on.
      setTimeout(() => this.#send(this.#unanswered), RESEND_MILLIS);
      return;
    } else if (answered) {
      this.#unanswered = null;
    } else if (message.id !== undefined) {
      return;
    }
    this.#receive(message);
  }

  #send(message) {
    if (message && this.#joined) this.#line.send(message);
  }
}
