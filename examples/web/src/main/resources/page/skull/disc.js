import { art } from '../shared/art.js';
import { h } from '../shared/dom.js';

/** A disc with two sides, so that it can turn over. One that lies `down` shows its back. */
export function disc(face, { down = false, ...props } = {}) {
  const known = face !== 'hidden';
  const back = art('skull', face === 'lastChance' ? face : 'hidden');
  return h(
    'span.disc',
    { 'data-face': face, is: { up: known && !down }, ...props },
    h('span.sides', h('span.back', back), h('span.front', known && art('skull', face))),
  );
}
