// What the viewer has typed. A field that holds text stays, whatever the game does meanwhile: if it vanished, the next
// keys would be taken for commands. An empty one soon goes, or it would swallow the keys that are commands.

import { h } from '../shared/dom.js';
import { isIn, ownGo } from './roles.js';
import { words } from './words.js';

/** Each field, with the choice that it serves. */
const CHOICES = { question: 'ask', guess: 'guess', gems: 'spendGems', position: 'askLetter' };
const AIMED = ['question', 'guess', 'position'];
const NUMBERS = ['gems', 'position'];

export class Fields {
  /** The numbers start empty, so that a stray tap cannot send one that nobody chose. */
  values = { question: '', guess: '', gems: '', position: '', from: 'start' };
  #inUse = null;
  #composing = false;
  /** Text that has left its field, until the server accepts it: { name, text }. */
  #sent = null;
  /** Whether the room still waits for the answer to a command, and so would drop another. */
  #busy = false;
  #view;
  #redraw;

  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** Whether a field that aims at a sculpture is in use. */
  get aiming() {
    return AIMED.some((name) => this.stays(name));
  }

  get aimingText() {
    return this.#sent !== null || AIMED.some((name) => this.values[name] !== '');
  }

  stays(name) {
    return this.values[name] !== '' || this.#inUse === name || this.#sent?.name === name;
  }

  /** Call this for every drawing. */
  follow({ view, busy, choice }) {
    this.#busy = busy;
    // Only a move takes an empty field away. At the blur itself, the button being clicked would shift.
    if (view !== this.#view && this.#inUse && !this.#stillInUse(view, choice)) this.#inUse = null;
    this.#view = view;
    if (!isIn(view)) Object.keys(CHOICES).forEach((name) => this.#discard(name));
    if (this.#sent) queueMicrotask(() => this.#restoreIfRefused());
  }

  set(name, value) {
    this.values[name] = value;
    this.#redraw();
  }

  props(name) {
    return {
      name,
      value: this.values[name],
      onfocus: () => (this.#inUse = name),
      oninput: ({ target, isComposing }) => {
        this.#inUse = name;
        if (isComposing) this.#awaitComposition(target);
        this.set(name, target.value);
      },
    };
  }

  /** Puts away a field that has outlived its choice. */
  discardButton(name) {
    const onclick = () => {
      this.#discard(name);
      this.#redraw();
    };
    return h('button.discard', { type: 'button', 'aria-label': words.discard, title: words.discard, onclick }, '×');
  }

  /** Wraps a scene's `send`, to put away what an accepted move is done with. */
  sender({ choice, send }) {
    return (command, onAccepted) =>
      send(command, () => {
        // No number is left armed for next time.
        for (const name of NUMBERS) if (choice(CHOICES[name])) this.#discard(name);
        // Only a question is followed by another.
        if (command.type !== 'ask') this.#inUse = null;
        onAccepted?.();
      });
  }

  /** Empties the field at once, since the next question may be under way before the server answers. */
  sendText(name, send, command) {
    if (this.#busy || this.#sent) return;
    const text = this.values[name];
    this.#sent = { name, text };
    this.set(name, '');
    send({ ...command, text }, () => (this.#sent = null));
  }

  /** The viewer may be about to type as their go ends, so the field outlasts that move, unless they must now act. */
  #stillInUse(view, choice) {
    if (document.activeElement.name !== this.#inUse) return false;
    return choice(CHOICES[this.#inUse]) || (ownGo(this.#view) && !view.awaiting.includes(view.viewer));
  }

  #restoreIfRefused() {
    // Setting a field's value would break off an IME's composition.
    if (!this.#sent || this.#busy || this.#composing) return;
    const { name, text } = this.#sent;
    this.#sent = null;
    this.set(name, this.values[name] === '' ? text : `${text} ${this.values[name]}`);
  }

  #awaitComposition(field) {
    if (this.#composing) return;
    this.#composing = true;
    const ended = () => {
      this.#composing = false;
      // Some browsers report the composed text only after this event.
      setTimeout(this.#redraw);
    };
    field.addEventListener('compositionend', ended, { once: true });
  }

  #discard(name) {
    this.values[name] = '';
    // A field that goes while it holds text makes the page ignore keys for a while.
    if (document.activeElement.name === name) document.activeElement.value = '';
    if (this.#inUse === name) this.#inUse = null;
  }
}
