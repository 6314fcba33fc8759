// The clay editor: add, drag, stretch, turn and remove lumps, by pointer or by keyboard.

import { h } from '../shared/dom.js';
import { lump, turned } from './lumps.js';
import { KINDS, MOST_LUMPS, SIZE, readShape, tidy, writeShape } from './shape.js';
import { words } from './words.js';

const NUDGE = 4;
const TWIST = 15;
const HANDLE_GAP = 7;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** What each kind of drag changes in a lump, from the pointer's place when it began and its place now. */
const DRAGS = {
  move: (was, from, to) => ({ x: was.x + to.x - from.x, y: was.y + to.y - from.y }),
  stretch(was, from, to) {
    const [wider, taller] = turned([to.x - from.x, to.y - from.y], -was.angle);
    return { rx: was.rx + wider, ry: was.ry + taller };
  },
  turn: (was, from, to) => ({ angle: 5 * Math.round((Math.atan2(to.x - was.x, was.y - to.y) * 36) / Math.PI) }),
};

export class ClayEditor {
  #lumps;
  #onChange;
  #held = -1;
  #earlier = [];
  #drag = null;

  /** `onChange` gets the shape after every change, or '' for no clay, and must draw the editor again. */
  constructor(shape, onChange) {
    this.#lumps = readShape(shape) ?? [];
    this.#onChange = onChange;
  }

  draw() {
    const held = this.#lumps[this.#held];
    const full = this.#lumps.length >= MOST_LUMPS;
    const tool = (name, enabled, onclick) =>
      h('button.quiet', { type: 'button', disabled: !enabled, onclick }, words[name]);
    return h(
      'div.editor',
      h(
        'div.tools',
        Object.keys(KINDS).map((kind) => this.#adder(kind, full)),
      ),
      h(
        'svg.clay.wheel',
        {
          viewBox: `0 0 ${SIZE} ${SIZE}`,
          role: 'group',
          'aria-label': words.clay,
          onpointerdown: (event) => event.target === event.currentTarget && this.#hold(-1),
          onpointermove: (event) => this.#dragTo(event),
          onpointerup: () => (this.#drag = null),
          onpointercancel: () => (this.#drag = null),
        },
        this.#lumps.length === 0 && h('text', { x: SIZE / 2, y: SIZE / 2 }, words.empty),
        this.#lumps.map((each, index) => this.#lump(each, index)),
        held && this.#handles(held),
      ),
      h(
        'div.tools',
        tool('copy', held && !full, () => this.#add({ ...held, x: held.x + 12, y: held.y + 12 })),
        tool('remove', held, () => this.#remove()),
        tool('undo', this.#earlier.length > 0, () => this.#show(this.#earlier.pop())),
      ),
      h('p.hint', words.pointerHelp, ' ', h('span.for-keys', words.keyHelp)),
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
      onpointerdown: (event) => this.#grab(event, DRAGS.move, index),
      onkeydown: (event) => this.#press(event, index),
      onkeyup: () => this.#hold(index),
    });
  }

  #handles({ x, y, rx, ry, angle }) {
    const [right, bottom] = [rx + HANDLE_GAP, ry + HANDLE_GAP];
    const grab = (drag) => (event) => this.#grab(event, drag, this.#held);
    return h(
      'g.handles',
      { transform: `translate(${x} ${y}) rotate(${angle})` },
      h('rect.frame', { x: -right, y: -bottom, width: 2 * right, height: 2 * bottom }),
      h('circle.turn', { cy: -bottom - 4, r: 5, onpointerdown: grab(DRAGS.turn) }),
      h('rect.stretch', { x: right - 4, y: bottom - 4, width: 10, height: 10, onpointerdown: grab(DRAGS.stretch) }),
    );
  }

  #grab(event, drag, index) {
    const wheel = event.currentTarget.ownerSVGElement;
    wheel.setPointerCapture(event.pointerId);
    this.#drag = { drag, before: this.#lumps, from: pointOn(wheel, event), pointer: event.pointerId };
    this.#hold(index);
  }

  #dragTo(event) {
    if (this.#drag?.pointer !== event.pointerId) return;
    const { drag, before, from } = this.#drag;
    // A whole drag is one step to undo.
    if (this.#lumps === before) this.#earlier.push(before);
    this.#show(this.#with(drag(before[this.#held], from, pointOn(event.currentTarget, event))));
  }

  #press(event, index) {
    this.#held = index;
    const { x, y, rx, ry, angle } = this.#lumps[index];
    if (event.key in ARROWS) {
      const [dx, dy] = ARROWS[event.key].map((sign) => sign * NUDGE);
      this.#change(this.#with(event.shiftKey ? { rx: rx + dx, ry: ry - dy } : { x: x + dx, y: y + dy }));
    } else if (event.key === '[' || event.key === ']') {
      this.#change(this.#with({ angle: angle + (event.key === ']' ? TWIST : -TWIST) }));
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      this.#remove();
    } else {
      return;
    }
    event.preventDefault();
  }

  #add(fresh) {
    this.#held = this.#lumps.length;
    this.#change([...this.#lumps, tidy(fresh)]);
    this.#focus();
  }

  #remove() {
    const rest = this.#lumps.filter((_, index) => index !== this.#held);
    this.#held = rest.length - 1;
    this.#change(rest);
    this.#focus();
  }

  #focus() {
    document.getElementById(`lump-${this.#held}`)?.focus({ preventScroll: true });
  }

  #hold(index) {
    this.#held = index;
    this.#show(this.#lumps);
  }

  #with(changes) {
    return this.#lumps.map((each, index) => (index === this.#held ? tidy({ ...each, ...changes }) : each));
  }

  #change(lumps) {
    this.#earlier.push(this.#lumps);
    this.#show(lumps);
  }

  #show(lumps) {
    this.#lumps = lumps;
    this.#onChange(lumps.length > 0 ? writeShape(lumps) : '');
  }
}

function pointOn(wheel, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(wheel.getScreenCTM().inverse());
}
