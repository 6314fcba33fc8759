// The socket to one table. It reconnects, asks for just the versions that it missed, and resends an unanswered command.
// The command's id is an idempotency key, so nothing is missed or doubled.

import { language } from '../shared/language.js';
import { applyPatch } from './patch.js';

const POINTLESS_TO_RETRY = 1008;
const TOO_LARGE = 1009;
const RESEND_MILLIS = 1000;
const LONGEST_WAIT_MILLIS = 8000;

/** After so many seconds of silence: ask for a sign of life, tell the player, and try a new socket. */
const SILENCE = { ping: 2, warn: 4, giveUp: 12 };

export class Connection {
  #token;
  #receive;
  #socket = null;
  #joined = false;
  #silentSeconds = 0;
  #failures = 0;
  #timer;
  #after;
  #update;
  #unanswered = null;

  /**
   * `receive` gets the server's messages, { type: 'offline' } whenever the socket is lost or silent, { type: 'online' }
   * when it is heard again, { type: 'delayed' } when a command must be sent again, and { type: 'turnedAway' } when
   * the server refuses it for good.
   */
  constructor(token, receive) {
    this.#token = token;
    this.#receive = receive;
    this.#open();
  }

  command(command, version) {
    // crypto.randomUUID is missing on a page that is served over plain HTTP to another machine.
    const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
    this.#unanswered = { type: 'command', id, version, command };
    this.#send(this.#unanswered);
  }

  look(version) {
    this.#send({ type: 'look', version });
  }

  hint(version) {
    this.#send({ type: 'hint', version });
  }

  /** Joins afresh, to be told the whole game in the present language. */
  restart() {
    this.close();
    this.#after = undefined;
    this.#open();
  }

  close() {
    clearTimeout(this.#timer);
    this.#joined = false;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  #open() {
    const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/api/socket`);
    const join = { type: 'join', token: this.#token, after: this.#after, language: language(), patches: true };
    socket.onopen = () => socket.send(JSON.stringify(join));
    socket.onmessage = (event) => this.#hear(this.#whole(JSON.parse(event.data)));
    socket.onclose = (event) => this.#lose(event.code);
    this.#socket = socket;
    this.#silentSeconds = 0;
    this.#watch();
  }

  // A phone that slept or changed networks can hold a dead socket that never reports closing.
  #watch() {
    this.#timer = setTimeout(() => {
      const silent = ++this.#silentSeconds;
      if (silent === SILENCE.ping) this.#send({ type: 'ping' });
      if (silent === SILENCE.warn) this.#receive({ type: 'offline' });
      if (silent === SILENCE.giveUp) this.#lose();
      else this.#watch();
    }, 1000);
  }

  #lose(code) {
    this.close();
    if (code === POINTLESS_TO_RETRY) {
      this.#receive({ type: 'turnedAway' });
      return;
    }
    if (code === TOO_LARGE) this.#hear({ type: 'error', id: this.#unanswered?.id, code: 'tooLarge' });
    const wait = Math.min(LONGEST_WAIT_MILLIS, 250 * 2 ** this.#failures++);
    this.#timer = setTimeout(() => this.#open(), wait * (0.5 + Math.random() / 2));
    this.#receive({ type: 'offline' });
  }

  /** Turns a patch into the update that it stands for. The page keeps old views, so it gets a copy. */
  #whole(message) {
    if (message.type === 'update') this.#update = message.update;
    else if (message.type === 'patch') applyPatch(this.#update, message.patch);
    else return message;
    return { ...message, type: 'update', update: structuredClone(this.#update) };
  }

  #hear(message) {
    if (this.#silentSeconds >= SILENCE.warn) this.#receive({ type: 'online' });
    this.#silentSeconds = 0;
    const answered = message.id !== undefined && message.id === this.#unanswered?.id;
    if (message.type === 'hello') {
      this.#joined = true;
      this.#failures = 0;
      this.#send(this.#unanswered);
    } else if (message.type === 'update') {
      // Only an update moves the resume point: resuming after a history entry could leave no view to draw.
      this.#after = message.update.version;
    } else if (answered && ['unavailable', 'tooMany'].includes(message.code)) {
      setTimeout(() => this.#send(this.#unanswered), RESEND_MILLIS);
      this.#receive({ type: 'delayed' });
      return;
    } else if (answered) {
      this.#unanswered = null;
    } else if (message.id !== undefined) {
      return;
    }
    this.#receive(message);
  }

  #send(message) {
    if (message && this.#joined) this.#socket.send(JSON.stringify(message));
  }
}
