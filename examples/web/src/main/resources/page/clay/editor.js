// The clay editor: add, drag, stretch, turn, reorder and remove lumps, by pointer or by keyboard.

import { h } from '../shared/dom.js';
import { handles, meantByFinger, move, placesFor } from './handles.js';
import { History } from './history.js';
import { lump } from './lumps.js';
import { KINDS, MOST_LUMPS, SIZE, readShape, tidy, writeShape } from './shape.js';
import { words } from './words.js';

const NUDGE = 4;
const TWIST = 15;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const shapeOf = (lumps) => (lumps.length > 0 ? writeShape(lumps) : '');
const lumpsOf = (shape) => readShape(shape) ?? [];

export class ClayEditor {
  #lumps;
  #onChange;
  #held = -1;
  #history;
  #drag = null;

  /** `onChange` gets the shape after every change, or '' for no clay, and must draw the editor again. */
  constructor(shape, onChange, steps) {
    this.#lumps = lumpsOf(shape);
    this.#history = new History(steps);
    this.#onChange = onChange;
  }

  /** The steps to undo and redo, to be stored with the shape. */
  get steps() {
    return this.#history.steps;
  }

  /** A locked editor shows a mere picture of the clay, which no pointer or key can reach. */
  draw(locked) {
    if (locked) this.#drag = null;
    const held = this.#lumps[this.#held];
    const full = this.#lumps.length >= MOST_LUMPS;
    const front = this.#lumps.length - 1;
    const tool = (name, enabled, onclick) =>
      h('button.quiet', { type: 'button', 'data-tool': name, disabled: !enabled, onclick }, words[name]);
    return h(
      'fieldset.editor',
      { disabled: locked },
      h(
        'div.tools',
        Object.keys(KINDS).map((kind) => this.#adder(kind, full)),
      ),
      locked ? this.#picture() : this.#wheel(held),
      h(
        'div.tools',
        tool('copy', held && !full, () => this.#add({ ...held, x: held.x + 12, y: held.y + 12 })),
        tool('toBack', held && this.#held > 0, () => this.#reorder(0)),
        tool('toFront', held && this.#held < front, () => this.#reorder(front)),
        tool('remove', held, () => this.#remove()),
      ),
      h(
        'div.tools',
        tool('undo', this.#history.canUndo, () => this.#restore(this.#history.undo(this.#now))),
        tool('redo', this.#history.canRedo, () => this.#restore(this.#history.redo(this.#now))),
      ),
      h('p.hint', words.pointerHelp, ' ', h('span.for-keys', words.keyHelp)),
    );
  }

  #wheel(held) {
    const grabHandle = (event, drag, places) => this.#grab(event, this.#held, drag, places);
    return h(
      'svg.clay.wheel',
      {
        viewBox: `0 0 ${SIZE} ${SIZE}`,
        role: 'group',
        'aria-label': words.clay,
        onpointerdown: (event) => this.#touch(event),
        onpointermove: (event) => this.#dragTo(event),
        onpointerup: (event) => this.#drop(event),
        onpointercancel: (event) => this.#drop(event),
        // The focus stays on the held lump, so that its keys work after a drag.
        onmousedown: (event) => this.#held >= 0 && event.preventDefault(),
      },
      this.#lumps.length === 0 && h('text', { x: SIZE / 2, y: SIZE / 2 }, words.empty),
      this.#lumps.map((each, index) => this.#lump(each, index)),
      // A handle keeps its place while it is dragged.
      held && handles(held, this.#drag?.places ?? placesFor(held), grabHandle),
    );
  }

  #picture() {
    return h(
      'svg.clay.wheel',
      { viewBox: `0 0 ${SIZE} ${SIZE}`, role: 'img', 'aria-label': words.clay },
      this.#lumps.map((each) => lump(each)),
    );
  }

  #adder(kind, full) {
    const offset = (this.#lumps.length % 5) * 12;
    return h(
      'button',
      {
        type: 'button',
        disabled: full,
        'aria-label': words.add(words[kind]),
        onclick: () => this.#add({ kind, x: 88 + offset, y: 116 - offset, rx: 26, ry: 26, angle: 0 }),
      },
      h('svg.clay.art', { viewBox: '-50 -50 100 100' }, lump({ kind, x: 0, y: 0, rx: 42, ry: 42, angle: 0 })),
      words[kind],
    );
  }

  #lump(each, index) {
    return lump(each, {
      id: `lump-${index}`,
      tabindex: 0,
      role: 'button',
      'aria-label': `${words[each.kind]} ${index + 1}`,
      onkeydown: (event) => this.#press(event, index),
      onkeyup: () => this.#show(this.#lumps, index),
    });
  }

  #touch(event) {
    if (event.target.closest('.handles')) return;
    const wheel = event.currentTarget;
    const hit = [...wheel.querySelectorAll('.lump')].indexOf(event.target.closest('.lump'));
    const index = event.pointerType === 'touch' ? meantByFinger(this.#lumps, pointOn(wheel, event), hit) : hit;
    this.#grab(event, index, move);
  }

  #grab(event, index, drag, places) {
    if (!event.isPrimary) return;
    const wheel = event.target.closest('.wheel');
    this.#show(this.#lumps, index);
    // A finger moves no focus, and Ctrl+Z would still be a text field's.
    if (index < 0) return document.activeElement.blur();
    this.#focus();
    wheel.setPointerCapture(event.pointerId);
    this.#drag = { drag, places, before: this.#lumps, from: pointOn(wheel, event), pointer: event.pointerId };
  }

  #dragTo(event) {
    if (this.#drag?.pointer !== event.pointerId) return;
    const { drag, before, from } = this.#drag;
    const lumps = this.#with(drag(before[this.#held], from, pointOn(event.currentTarget, event)));
    // A whole drag is one step to undo.
    if (this.#lumps === before) this.#change(lumps);
    else this.#show(lumps);
  }

  #drop(event) {
    if (this.#drag?.pointer !== event.pointerId) return;
    this.#drag = null;
    this.#show(this.#lumps);
  }

  #press(event, index) {
    if (this.#drag) return;
    this.#held = index;
    const { x, y, rx, ry, angle } = this.#lumps[index];
    const letter = !event.ctrlKey && !event.metaKey && !event.altKey && event.key.toUpperCase();
    if (event.key in ARROWS) {
      const [dx, dy] = ARROWS[event.key].map((sign) => sign * NUDGE);
      this.#change(this.#with(event.shiftKey ? { rx: rx + dx, ry: ry - dy } : { x: x + dx, y: y + dy }));
    } else if (event.key === '[' || event.key === ']') {
      this.#change(this.#with({ angle: angle + (event.key === ']' ? TWIST : -TWIST) }));
    } else if (letter === 'B' || letter === 'F') {
      this.#reorder(letter === 'B' ? 0 : this.#lumps.length - 1);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      this.#remove();
    } else {
      return;
    }
    event.preventDefault();
  }

  #add(fresh) {
    this.#drag = null;
    this.#change([...this.#lumps, tidy(fresh)], this.#lumps.length);
    this.#focus();
  }

  #remove() {
    this.#drag = null;
    this.#change(this.#others, this.#lumps.length - 2);
    this.#focus();
  }

  #reorder(place) {
    this.#drag = null;
    const lumps = this.#others;
    lumps.splice(place, 0, this.#lumps[this.#held]);
    this.#change(lumps, place);
    this.#focus();
  }

  #restore({ shape, held }) {
    const onLump = document.activeElement.matches('.lump');
    this.#drag = null;
    this.#show(lumpsOf(shape), held);
    if (onLump) this.#focus();
  }

  #focus() {
    document.getElementById(`lump-${this.#held}`)?.focus({ preventScroll: true });
  }

  get #now() {
    return { shape: shapeOf(this.#lumps), held: this.#held };
  }

  get #others() {
    return this.#lumps.filter((_, index) => index !== this.#held);
  }

  #with(changes) {
    return this.#lumps.map((each, index) => (index === this.#held ? tidy({ ...each, ...changes }) : each));
  }

  /** What changes nothing, such as a nudge against the edge, is no step to undo. */
  #change(lumps, held = this.#held) {
    if (shapeOf(lumps) === shapeOf(this.#lumps)) return this.#show(this.#lumps, held);
    this.#history.record(this.#now);
    this.#show(lumps, held);
  }

  #show(lumps, held = this.#held) {
    this.#lumps = lumps;
    this.#held = held;
    this.#onChange(shapeOf(lumps));
  }
}

function pointOn(wheel, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(wheel.getScreenCTM().inverse());
}
