// The screen of one table, for any game: it follows the server's messages, and frames what the game draws.

import { games } from '../games.js';
import { linksOf } from '../lobby/links.js';
import { isHost, keepVisit, markOver, tableOf } from '../lobby/tables.js';
import { colourOf } from '../shared/art.js';
import { h } from '../shared/dom.js';
import { absorbSecondPress } from '../shared/keys.js';
import { absorbSecondTap } from '../shared/taps.js';
import { explain, words as common } from '../shared/words.js';
import { Company } from './company.js';
import { Connection } from './connection.js';
import { placings, stepper } from './ending.js';
import { Facts } from './facts.js';
import { menu } from './menu.js';
import { Moves } from './moves.js';
import { Playback } from './playback.js';
import { Players } from './players.js';
import { rematch } from './rematch.js';
import { reminders } from './reminders.js';
import { Replay } from './replay.js';
import { Secrets } from './secrets.js';
import { Story } from './story.js';
import { words } from './words.js';

const RETRY_MILLIS = 1000;
const READING_MILLIS = 5000;

export class Room {
  #token;
  #links;
  #redraw;
  #onSpent;
  #connection;
  #company;
  #moves;
  #facts;
  #secrets;
  #replay = null;
  #ticker;
  #retry;
  #story = new Story();
  #table = null;
  #players;
  #playback;
  #drawGame;
  #latest = null;
  #hint = null;
  #rematchOffered = false;
  #hasPlayed = false;
  #offline = false;
  #delayed = false;
  #turnedAway = false;
  #closed = false;
  #problem = '';
  #problemSince = 0;

  constructor(token, redraw, onSpent) {
    this.#token = token;
    this.#onSpent = onSpent;
    this.#redraw = redraw;
    this.#connection = new Connection(
      token,
      (message) => this.#receive(message),
      () => this.#players?.secondsLeft(this.#players.viewer),
    );
    this.#moves = new Moves(this.#connection);
    this.#company = new Company(this.#connection);
    this.#secrets = new Secrets(this.#connection, this.#story);
    this.#facts = new Facts(redraw);
    this.#ticker = setInterval(() => this.#players?.timed && redraw(), 500);
    addEventListener('beforeunload', this.#warnIfBusy);
  }

  translate() {
    this.#problem = '';
    this.#connection.restart();
  }

  /** An unanswered command outlives the screen: the socket stays open until it is settled. */
  close() {
    this.#closed = true;
    clearInterval(this.#ticker);
    this.#playback?.stop();
    if (this.#delivering) return;
    removeEventListener('beforeunload', this.#warnIfBusy);
    this.#connection.close();
  }

  get #delivering() {
    return this.#moves.busy && !this.#turnedAway;
  }

  #warnIfBusy = (event) => {
    if (this.#delivering) event.preventDefault();
  };

  #receive(message) {
    switch (message.type) {
      case 'hello':
        this.#greet(message);
        break;
      case 'history':
        message.entries.forEach((entry) => this.#tell(entry, entry.sentences));
        return;
      case 'update':
        this.#update(message);
        break;
      case 'past':
        this.#replay.arrived(message.update);
        break;
      case 'timers':
        this.#players.startTimers(message.timers);
        break;
      case 'status':
        this.#company.follow(message, this.#latest?.version);
        break;
      case 'hint':
        this.#hint = message;
        break;
      case 'secrets':
        this.#secrets.arrived(message);
        break;
      case 'rematch':
        this.#rematchOffered = true;
        break;
      case 'result':
        this.#settle(message.result, message.explanation);
        break;
      case 'error':
        this.#fail(message);
        break;
      case 'offline':
      case 'online':
        this.#offline = message.type === 'offline';
        break;
      case 'turnedAway':
        this.#turnedAway = true;
        break;
      case 'delayed':
        this.#delayed = true;
        break;
      default:
        return;
    }
    if (this.#latest) this.#moves.follow(this.#latest);
    this.#delayed &&= this.#moves.busy;
    if (this.#closed) this.close();
    this.#redraw();
  }

  #greet(hello) {
    const game = games[hello.game];
    this.#table = hello;
    this.#players = new Players(hello, this.#company);
    this.#playback ??= new Playback(game.beats, this.#redraw);
    const { language, rules } = hello;
    this.#drawGame ??= game.open({ id: this.#token, language, rules, redraw: this.#redraw });
    this.#offline = false;
    this.#turnedAway = false;
    this.#problem = '';
    this.#askAgain();
    this.#facts.load(hello);
    keepVisit(this.#token, hello);
    const listed = tableOf(this.#token);
    this.#links = (hello.seat !== undefined || isHost(listed)) && linksOf(listed);
  }

  #askAgain() {
    this.#replay?.askAgain();
    this.#secrets.ask();
  }

  #askAgainSoon() {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#askAgain(), RETRY_MILLIS);
  }

  #update({ update, sentences, timers }) {
    if (Date.now() - this.#problemSince > READING_MILLIS) this.#problem = '';
    this.#tell(update, sentences);
    this.#latest = update;
    this.#players.startTimers(timers);
    this.#playback.add(update);
    if (update.view.outcome) {
      this.#replay ??= new Replay(this.#connection, games[this.#table.game], this.#story.entries);
      markOver(this.#token);
    }
  }

  /** After an erasure the page joins afresh, since what it has kept may hold the erased text. */
  #tell(update, sentences) {
    if (update.erased && this.#latest && !this.#story.entries[update.version]) this.#connection.restart();
    this.#story.add(update, sentences);
  }

  #settle(result, explanation) {
    if (result.type === 'accepted') {
      this.#hasPlayed = true;
      this.#moves.accepted(result.version);
    } else {
      this.#moves.drop();
      this.#complain(explanation);
    }
  }

  #fail(error) {
    if (error.id !== undefined) this.#moves.drop();
    if (error.code === 'spent' && !this.#closed) this.#onSpent();
    else if (this.#replay) this.#askAgainSoon();
    else this.#complain(error.code === 'notFound' ? words.noTable : explain(error));
  }

  #complain(problem) {
    this.#problem = problem;
    this.#problemSince = Date.now();
  }

  #send(command, onAccepted) {
    absorbSecondTap();
    const absorbAgain = absorbSecondPress();
    this.#problem = '';
    this.#moves.send(command, this.#playback.scene.version, () => {
      // On a slow line, the next decision arrives just as an impatient player presses again.
      absorbAgain();
      onAccepted?.();
    });
    this.#redraw();
  }

  #resign() {
    absorbSecondTap();
    this.#moves.resign(this.#latest);
    this.#redraw();
  }

  /** A hint holds for as long as the decision that it was asked for. */
  #hintFor({ version }) {
    const decision = this.#latest.awaitedSince.find(({ seat }) => seat === this.#players.viewer);
    const advice = this.#hint?.version >= decision?.version ? this.#hint.advice : null;
    return { advice, ask: () => this.#connection.ask({ type: 'hint', version }) };
  }

  draw() {
    const scene = this.#replay?.scene ?? this.#playback?.scene;
    if (!scene) return { body: this.#notice() };
    const { view } = scene;
    const players = this.#players;
    const { viewer } = players;
    const table = this.#table;
    const { labels, hints, revealSecrets } = table;
    const { busy } = this.#moves;
    const game = games[table.game];
    const ended = Boolean(this.#replay?.scene) || (view.outcome && !scene.passing);
    const company = this.#company;
    const live = !ended && !scene.passing && !company.paused;
    const due = live && view.awaiting.includes(viewer);
    const send = (command, onAccepted) => this.#send(command, onAccepted);
    const lastEvent = (test) => this.#story.lastEvent(scene, test);
    const hint = hints && due && this.#hintFor(scene);
    const drawn = this.#drawGame({ view, players, labels, live, busy, send, lastEvent, hint });
    const playing = !this.#latest.view.outcome && (due || view.seats[viewer]?.status === 'in');
    const pause = playing && !company.paused && company.pause;
    const resign = pause && !this.#moves.resigning && (() => this.#resign());
    const waiting = live && words.waitingFor(view.awaiting.map((seat) => players.name(seat)));
    const prompt = due ? [drawn.prompt, players.clock(viewer)] : waiting;
    const kept = this.#replay?.scene ? [] : reminders(this.#story, scene, viewer);
    const trouble =
      (this.#turnedAway && words.turnedAway) ||
      (this.#offline && words.reconnecting) ||
      (this.#delayed && words.delayed);
    return {
      title: due ? `● ${words.yourMove}` : table.title,
      theme: table.game,
      tools: menu({ game, table, facts: this.#facts.draw(table), links: this.#links, players, pause, resign }),
      banner: revealSecrets && !this.#hasPlayed && !ended && this.#secrets.warning(),
      body: h(
        `main.room.${table.game}`,
        { 'data-version': scene.passing ? null : scene.version, 'aria-busy': busy },
        trouble && h('p.offline', { role: 'alert' }, trouble),
        h('div.board', drawn.board),
        h('aside', drawn.aside, this.#story.draw(scene)),
        h(
          'section.dock',
          {
            id: 'controls',
            tabindex: -1,
            'aria-label': words.controls,
            is: { due },
            vars: viewer === undefined ? {} : colourOf(viewer),
          },
          h('p.reminder', { role: 'status' }, kept.length > 0 && kept.map(({ text }) => text).join(words.between)),
          h('p.news', { role: 'status' }, this.#story.news(scene, kept)),
          ended
            ? this.#ending(
                view.outcome ? placings(view.outcome, players, game.ending({ view, players, lastEvent })) : drawn.hand,
              )
            : [
                h('h2.prompt', company.pauseNotice(players) || (this.#moves.resigning ? words.resigning : prompt)),
                company.draw(scene, players),
                drawn.controls,
              ],
          h('p.problem', { role: 'alert' }, this.#problem),
        ),
      ),
    };
  }

  #ending(summary) {
    const look = (stop) => {
      this.#replay.look(stop);
      this.#redraw();
    };
    const complain = (problem) => {
      this.#complain(problem);
      this.#redraw();
    };
    const watching = this.#players.viewer === undefined;
    return h(
      'div.ending',
      summary,
      h(
        'div.row.next',
        rematch({ token: this.#token, watching, offered: this.#rematchOffered, complain }),
        h('a.button', { href: '#' }, common.newTable),
      ),
      stepper(this.#replay, look),
      this.#table.revealSecrets && this.#secrets.checkbox(this.#redraw),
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
