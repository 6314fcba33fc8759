// The screen of one table, for any game: it follows the server's messages, and frames what the game draws.

import { games } from '../games.js';
import { colourOf } from '../shared/art.js';
import { h } from '../shared/dom.js';
import { absorbSecondTap } from '../shared/taps.js';
import { explain, words as common } from '../shared/words.js';
import { Connection } from './connection.js';
import { placings, stepper } from './ending.js';
import { menu } from './menu.js';
import { Playback } from './playback.js';
import { Players } from './players.js';
import { Replay } from './replay.js';
import { Story } from './story.js';
import { words } from './words.js';

const RETRY_MILLIS = 1000;
const READING_MILLIS = 5000;

export class Room {
  #token;
  #redraw;
  #connection;
  #replay;
  #ticker;
  #story = new Story();
  #table = null;
  #players;
  #playback;
  #drawGame;
  #latest = null;
  #offline = false;
  #problem = '';
  #problemSince = 0;
  /** The viewer's command until it is refused or its update has come: { version, onAccepted }. */
  #move = null;

  constructor(token, redraw) {
    this.#token = token;
    this.#redraw = redraw;
    this.#connection = new Connection(token, (message) => this.#receive(message));
    this.#replay = new Replay(this.#connection);
    this.#ticker = setInterval(() => this.#players?.timed && redraw(), 500);
  }

  translate() {
    this.#problem = '';
    this.#connection.restart();
  }

  close() {
    clearInterval(this.#ticker);
    this.#playback?.stop();
    this.#connection.close();
  }

  #receive(message) {
    switch (message.type) {
      case 'hello':
        this.#greet(message);
        break;
      case 'history':
        message.entries.forEach((entry) => this.#story.add(entry, entry.sentences));
        return;
      case 'update':
        this.#update(message);
        break;
      case 'past':
        this.#replay.arrived(message.update.version);
        this.#playback.add(message.update);
        break;
      case 'result':
        this.#settle(message.result, message.explanation);
        break;
      case 'error':
        this.#fail(message);
        break;
      case 'offline':
        this.#offline = true;
        break;
      default:
        return;
    }
    if (this.#move?.version <= this.#latest?.version) this.#move = null;
    this.#redraw();
  }

  #greet(hello) {
    const game = games[hello.game];
    this.#table = hello;
    this.#players = new Players(hello);
    this.#playback ??= new Playback(game.beats, this.#redraw);
    const { language, rules } = hello;
    this.#drawGame ??= game.open({ id: this.#token, language, rules, redraw: this.#redraw });
    this.#offline = false;
    this.#problem = '';
    this.#replay.askAgain();
  }

  #update({ update, sentences, timers }) {
    if (Date.now() - this.#problemSince > READING_MILLIS) this.#problem = '';
    this.#latest = update;
    this.#story.add(update, sentences);
    this.#players.startTimers(timers);
    if (this.#replay.wanted === null) this.#playback.add(update);
  }

  #settle(result, explanation) {
    if (result.type === 'accepted') {
      this.#move.version = result.version;
      this.#move.onAccepted?.();
    } else {
      this.#move = null;
      this.#complain(explanation);
    }
  }

  #fail(error) {
    if (error.id !== undefined) this.#move = null;
    if (this.#replay.wanted !== null) setTimeout(() => this.#replay.askAgain(), RETRY_MILLIS);
    else this.#complain(error.code === 'notFound' ? words.noTable : explain(error));
  }

  #complain(problem) {
    this.#problem = problem;
    this.#problemSince = Date.now();
  }

  #send(command, onAccepted) {
    if (this.#move) return;
    absorbSecondTap();
    this.#move = { version: Infinity, onAccepted };
    this.#problem = '';
    this.#connection.command(command, this.#playback.scene.version);
    this.#redraw();
  }

  draw() {
    const scene = this.#playback?.scene;
    if (!scene) return { body: this.#notice() };
    const { view } = scene;
    const players = this.#players;
    const { viewer } = players;
    const game = games[this.#table.game];
    const ended = this.#replay.wanted !== null || (view.outcome && !scene.passing);
    const live = !ended && !scene.passing;
    const send = (command, onAccepted) => this.#send(command, onAccepted);
    const lastEvent = (test) => this.#story.lastEvent(scene, test);
    const { labels } = this.#table;
    const { board, prompt, controls, aside } = this.#drawGame({ view, players, labels, live, send, lastEvent });
    const due = live && view.awaiting.includes(viewer);
    const playing = !this.#latest.view.outcome && (due || view.seats[viewer]?.status === 'in');
    const waiting = live && words.waitingFor(view.awaiting.map((seat) => players.name(seat)));
    return {
      title: due ? `● ${words.yourMove}` : game.words.title,
      theme: this.#table.game,
      tools: menu(game, this.#table.rules, this.#token, players, playing && (() => send({ type: 'resign' }))),
      body: h(
        `main.room.${this.#table.game}`,
        { 'data-version': scene.passing ? null : scene.version, 'aria-busy': this.#move !== null },
        this.#offline && h('p.offline', { role: 'alert' }, words.reconnecting),
        h('div.board', board),
        h('aside', aside, this.#story.draw(scene)),
        h(
          'section.dock',
          {
            id: 'controls',
            tabindex: -1,
            'aria-label': words.controls,
            is: { due },
            vars: viewer === undefined ? {} : colourOf(viewer),
          },
          h('p.news', { role: 'status' }, this.#story.news(scene)),
          ended ? this.#ending(scene) : [h('h2.prompt', due ? [prompt, players.clock(viewer)] : waiting), controls],
          h('p.problem', { role: 'alert' }, this.#problem),
        ),
      ),
    };
  }

  #ending({ view, version }) {
    const look = (wanted) => {
      this.#replay.look(wanted);
      this.#redraw();
    };
    const players = this.#players;
    const lastEvent = (test) => this.#story.lastEvent({ version }, test);
    const account = view.outcome && games[this.#table.game].ending?.({ view, players, lastEvent });
    return h(
      'div.ending',
      view.outcome && placings(view.outcome, players, account),
      stepper(this.#replay.wanted ?? version, this.#latest.version, look),
    );
  }

  #notice() {
    const waiting = this.#offline ? common.unreachable : words.connecting;
    return h(
      'main.notice',
      h('p', { role: 'status' }, this.#problem || waiting),
      this.#problem && h('a.button.primary', { href: '#' }, common.newTable),
    );
  }
}
