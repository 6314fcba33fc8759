// Draws lumps of clay, in the colour of the seat around them.

import { h } from '../shared/dom.js';
import { SIZE, readShape } from './shape.js';

const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));

/** Each kind's corners, about a square of side 2. An outline curves from one edge's middle to the next. */
const CORNERS = {
  ball: points('1.08,0 .76,.76 0,1.08 -.76,.76 -1.08,0 -.76,-.76 0,-1.08 .76,-.76'),
  block: points('-1,-1 -.5,-1.02 .5,-.98 1,-1 1.02,-.5 .98,.5 1,1 .5,1.02 -.5,.98 -1,1 -1.02,.5 -.98,-.5'),
  cone: points('0,-1.1 .3,-.6 .86,.5 1.08,1 .5,1.02 -.5,1.02 -1.08,1 -.86,.5 -.3,-.6'),
};

/** Turns a point about 0,0, clockwise on the screen. */
export function turned([x, y], degrees) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

// The points are turned, and not the element, so that the light falls from the same side on every lump.
function outline({ kind, x, y, rx, ry, angle }) {
  const corners = CORNERS[kind].map(([u, v]) => turned([u * rx, v * ry], angle));
  const point = ([u, v]) => `${(x + u).toFixed(1)} ${(y + v).toFixed(1)}`;
  const middle = (a, b) => point([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]);
  const curves = corners.map((corner, i) => `Q${point(corner)} ${middle(corner, corners[(i + 1) % corners.length])}`);
  return `M${middle(corners.at(-1), corners[0])}${curves.join('')}Z`;
}

export function lump(of, props = {}) {
  const d = outline(of);
  return h('g.lump', props, h('path.shadow', { d }), h('path.body', { d }), h('path', { d, fill: 'url(#clay-light)' }));
}

/** Any shape: its clay if it is in the editor's format, or else its words. */
export function figure(shape, label) {
  const lumps = readShape(shape);
  if (!lumps) return h('span.worded', h('span', { dir: 'auto' }, shape));
  return h(
    'svg.clay',
    { viewBox: `0 0 ${SIZE} ${SIZE}`, role: 'img', 'aria-label': label },
    lumps.map((each) => lump(each)),
  );
}
