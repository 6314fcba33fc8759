// Keeps one socket to the server alive. It replaces one that closes or falls silent, and hurries while a move waits.

const POINTLESS_TO_RETRY = 1008;
const LONGEST_WAIT_MILLIS = 8000;
const PROBE_MILLIS = 4000;

/** After so many seconds of silence: ask for a sign of life, tell the player, and try a new socket. */
const SILENCE = { ping: 2, warn: 4, giveUp: 12 };

/** In a hurry: ask for a sign of life, and begin to probe the network. */
const HURRIED_SILENCE = { ping: 1, probe: 2 };

export class Line {
  #owner;
  #socket = null;
  #ticker;
  #retry;
  #listening;
  #failures = 0;
  #heardAt = Date.now();
  /** Seconds since the last message, on any socket. */
  #unheard = 0;
  /** The time since this socket last made progress. Each silence is a new object, so a late probe can tell. */
  #silence;
  /** The seconds of silence after which a probe may replace the socket. */
  #patience = HURRIED_SILENCE.probe;

  /**
   * The owner is told of each socket with opened(), heard(message), idle() and dropped(), and of the line as a whole
   * with offline(closeCode), online() and refused(). It is asked whether it is hurried(secondsUnheard).
   */
  constructor(owner) {
    this.#owner = owner;
  }

  start() {
    this.stop();
    this.#ticker = setInterval(() => this.#watch(), 1000);
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    addEventListener('online', () => this.#open(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.#wake(), { signal });
    this.#open();
  }

  stop() {
    clearInterval(this.#ticker);
    this.#listening?.abort();
    this.#drop();
  }

  send(message) {
    this.#socket.send(JSON.stringify(message));
  }

  #open() {
    this.#drop();
    this.#socket = Object.assign(new WebSocket(`${location.origin.replace('http', 'ws')}/api/socket`), {
      onopen: () => {
        this.#silence = { seconds: 0 };
        this.#owner.opened();
      },
      onmessage: (event) => this.#hear(JSON.parse(event.data)),
      onclose: (event) => this.#lose(event.code),
    });
  }

  #drop() {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#silence = { seconds: 0 };
    this.#owner.dropped();
  }

  #hear(message) {
    if (this.#unheard >= SILENCE.warn) this.#owner.online();
    if (message.type === 'hello') this.#failures = 0;
    this.#heardAt = Date.now();
    this.#unheard = 0;
    this.#silence = { seconds: 0 };
    this.#owner.heard(message);
  }

  #lose(code) {
    if (code === POINTLESS_TO_RETRY) {
      this.stop();
      this.#owner.refused();
      return;
    }
    this.#drop();
    const wait = Math.min(LONGEST_WAIT_MILLIS, 250 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#open(), wait * (0.5 + Math.random() / 2));
    this.#owner.offline(code);
  }

  // A phone that slept or changed networks can hold a dead socket that never reports closing.
  #watch() {
    const hurried = this.#owner.hurried(++this.#unheard);
    const seconds = ++this.#silence.seconds;
    if (!hurried) this.#patience = HURRIED_SILENCE.probe;
    if (seconds === SILENCE.ping || (hurried && seconds === HURRIED_SILENCE.ping)) this.#owner.idle();
    if (this.#unheard === SILENCE.warn) this.#owner.offline();
    if (seconds === SILENCE.giveUp) this.#lose();
    else if (hurried && seconds >= this.#patience) this.#probe();
  }

  // Timers stop while a phone sleeps, so only the date tells how long the silence was.
  #wake() {
    if (!this.#socket || Date.now() - this.#heardAt > SILENCE.warn * 1000) this.#open();
  }

  // Browsers open one socket at a time, and hold back the next after many failures. A plain request has neither limit.
  async #probe() {
    const silence = this.#silence;
    const reached = await serverAnswers();
    if (silence !== this.#silence) return;
    // The socket may be only slow, so the next one gets twice as long.
    this.#patience = reached ? this.#patience * 2 : HURRIED_SILENCE.probe;
    if (reached) this.#open();
  }
}

const serverAnswers = () =>
  fetch('/', { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(PROBE_MILLIS) }).then(
    (response) => response.ok,
    () => false,
  );
