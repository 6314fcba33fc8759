// Where a finger takes hold of a lump, and what dragging does to it. Lengths are in the shape's units.

import { h } from '../shared/dom.js';
import { turned } from './lumps.js';
import { SIZE } from './shape.js';

/** Half a fingertip's width, on a phone. */
const REACH = 12;
const GAP = 7;
const MARGIN = 9;

/** The places that a handle may take on the frame, best first. */
const CORNERS = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];
const SIDES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const bearing = (middle, { x, y }) => (Math.atan2(x - middle.x, middle.y - y) * 180) / Math.PI;
const onWheel = (value) => Math.min(SIZE - MARGIN, Math.max(MARGIN, value));

/** Half the frame's width and height. Around a small lump it leaves room for a finger. */
const frameOf = ({ rx, ry }) => [rx, ry].map((radius) => Math.max(radius + GAP, 2 * REACH));

// A drag gives the changes to a lump, from the pointer's place when it began and its place now.

export const move = (was, from, to) => ({ x: was.x + to.x - from.x, y: was.y + to.y - from.y });

function turn(was, from, to) {
  return { angle: was.angle + 5 * Math.round((bearing(was, to) - bearing(was, from)) / 5) };
}

function stretchAt([across, down]) {
  return (was, from, to) => {
    const [wider, taller] = turned([to.x - from.x, to.y - from.y], -was.angle);
    return { rx: was.rx + across * wider, ry: was.ry + down * taller };
  };
}

/** A place on the frame, brought onto the wheel, and how far it had to come. */
function spot(lump, place) {
  const [width, height] = frameOf(lump);
  const [dx, dy] = turned([place[0] * width, place[1] * height], lump.angle);
  const wanted = { x: lump.x + dx, y: lump.y + dy };
  const at = { x: onWheel(wanted.x), y: onWheel(wanted.y) };
  return { ...at, moved: distance(wanted, at) };
}

/** The corner and side that best keep the two handles on the wheel, apart, and off the lump's middle. */
export function placesFor(lump) {
  const crowding = (a, b) => 10 * Math.max(0, 2 * REACH - distance(a, b));
  const cost = ({ corner, side }) => {
    const [a, b] = [spot(lump, corner), spot(lump, side)];
    return Math.round(a.moved + b.moved + crowding(a, b) + crowding(a, lump) + crowding(b, lump));
  };
  const pairs = CORNERS.flatMap((corner) => SIDES.map((side) => ({ corner, side })));
  return pairs.reduce((best, pair) => (cost(pair) < cost(best) ? pair : best));
}

/** Draws a lump's frame and handles. `grab` gets the event, the drag that it begins, and the places. */
export function handles(lump, places, grab) {
  const [width, height] = frameOf(lump);
  const at = ({ x, y }) => `translate(${x} ${y}) rotate(${lump.angle})`;
  const handle = (place, drag) => ({
    transform: at(spot(lump, place)),
    onpointerdown: (event) => grab(event, drag, places),
  });
  return h(
    'g.handles',
    h('rect.frame', { transform: at(lump), x: -width, y: -height, width: 2 * width, height: 2 * height }),
    h('circle.turn', { r: 5, ...handle(places.side, turn) }),
    h('rect.stretch', { x: -5, y: -5, width: 10, height: 10, ...handle(places.corner, stretchAt(places.corner)) }),
  );
}

/** The lump that a finger means, or -1. A thin one within reach goes before a wide one that the finger hit behind it. */
export function meantByFinger(lumps, point, hit) {
  const thin = ({ rx, ry }) => Math.min(rx, ry) < REACH;
  const inReach = ({ x, y, rx, ry, angle }) => {
    const [u, v] = turned([point.x - x, point.y - y], -angle);
    return Math.hypot(u / Math.max(rx, REACH), v / Math.max(ry, REACH)) <= 1;
  };
  if (hit >= 0 && thin(lumps[hit])) return hit;
  const near = lumps.filter((lump, index) => index > hit && thin(lump) && inReach(lump));
  near.sort((a, b) => distance(a, point) - distance(b, point));
  return near.length > 0 ? lumps.indexOf(near[0]) : hit;
}
