import { h } from './dom.js';

const NUMBERED = /^(.+?)(\s*[(（]?\p{Nd}{1,3}[)）]?)$/u;

/** A name that can be cut short. A number at its end stays in sight, since only that tells default names apart. */
export function nameTag(name) {
  const [, start = name, number] = name.match(NUMBERED) ?? [];
  return h('bdi.name', h('span', start), number && h('span.ordinal', number));
}
