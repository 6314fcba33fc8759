import { h } from './dom.js';

const SEAT_COLOURS = 12;

/** One drawing from a sheet in art/. It is decoration: say in text what it means. */
export function art(sheet, name, props = {}) {
  return h(
    'svg.art',
    { viewBox: '-50 -50 100 100', 'aria-hidden': true, ...props },
    h('use', { href: `/art/${sheet}.svg#${name}` }),
  );
}

/** The `vars` that give an element, and all within it, a seat's colour. */
export const colourOf = (seat) => ({ seat: `var(--seat-${seat % SEAT_COLOURS})` });

/** The `vars` that put an element on a circle of radius 1, at a fraction of a clockwise lap from the top. */
export function onCircle(lap) {
  const angle = 2 * Math.PI * lap;
  return { x: Math.sin(angle).toFixed(3), y: (-Math.cos(angle)).toFixed(3) };
}
