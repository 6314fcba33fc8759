// A sculpture's shape as text: "clay1", then each lump from back to front, as in "clay1 o100,120,40,30,0".

export const SIZE = 200;
export const MOST_LUMPS = 64;
export const KINDS = { ball: 'o', block: 'b', cone: 'c' };

const MARK = 'clay1';
const LUMP = /^([obc])(\d{1,3}),(\d{1,3}),(\d{1,3}),(\d{1,3}),(\d{1,3})$/;
const THINNEST = 2;

const within = (low, high, value) => Math.min(high, Math.max(low, Math.round(value)));

/** Returns the nearest lump that the format can hold. */
export function tidy({ kind, x, y, rx, ry, angle }) {
  return {
    kind,
    x: within(0, SIZE, x),
    y: within(0, SIZE, y),
    rx: within(THINNEST, SIZE / 2, rx),
    ry: within(THINNEST, SIZE / 2, ry),
    angle: ((Math.round(angle) % 360) + 360) % 360,
  };
}

export function writeShape(lumps) {
  return [MARK, ...lumps.map(({ kind, x, y, rx, ry, angle }) => KINDS[kind] + [x, y, rx, ry, angle])].join(' ');
}

/** Returns the lumps, or null for any other text, which is then a clue in words. Anyone may have written a shape. */
export function readShape(text) {
  const [mark, ...parts] = text.split(' ');
  const matches = parts.map((part) => LUMP.exec(part));
  if (mark !== MARK || parts.length === 0 || parts.length > MOST_LUMPS || matches.includes(null)) return null;
  return matches.map(([, letter, ...numbers]) => {
    const [x, y, rx, ry, angle] = numbers.map(Number);
    return tidy({ kind: Object.keys(KINDS).find((kind) => KINDS[kind] === letter), x, y, rx, ry, angle });
  });
}
