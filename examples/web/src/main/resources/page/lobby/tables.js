// The tables made or joined in this browser. The server gives their links only once, so only the user removes one.
// A table is { game, made, seats, spectator, over }, where each seat and the spectator has a token and a link if known.
// A seat is marked `here` once this browser has claimed it, and `spent` once another has.

import { recall, remember } from '../shared/memory.js';

/** The list, while the browser refuses to store it. */
let unsaved = null;

export const tables = () => unsaved ?? recall('tables') ?? [];

export const isSaved = () => unsaved === null;

/** The seats, and the spectator, whose links this browser has. */
export const linksIn = (table) => [...table.seats, table.spectator].filter((each) => each.token);

/** What all of a seat's tokens begin with. It tells seats apart, and is too little to take one. */
export const idOf = (token) => token.slice(0, 10);

const isFor = (token) => (place) => Boolean(place.token) && idOf(place.token) === idOf(token);

const has = (table, token) => linksIn(table).some(isFor(token));

/** The latest token that this browser has for the same seat. */
export const listedToken = (token) => tables().flatMap(linksIn).find(isFor(token))?.token ?? token;

export const tableOf = (token) => tables().find((table) => has(table, token));

/** Only a table's creator has more than one link. */
export const isHost = (table) => linksIn(table).length > 1;

export const keepTable = (table) => save([table, ...tables()]);

export const forgetTable = (token) => save(tables().filter((table) => !has(table, token)));

export const markOver = (token) =>
  save(tables().map((table) => (has(table, token) ? { ...table, over: true } : table)));

export const markSpent = (token) => changeSeat(token, { here: false, spent: true });

/** Lists a table that was reached by a link, with the token that this browser now has for it. */
export function keepVisit(token, { game, seat, seats }) {
  const mine = { token, link: `/#${token}` };
  if (!tableOf(token)) {
    keepTable({
      game,
      made: Date.now(),
      seats: seats.map((each, index) => ({ ...each, ...(index === seat && mine) })),
      spectator: seat === undefined ? mine : {},
    });
  }
  changeSeat(token, { ...mine, here: true, spent: false });
}

function changeSeat(token, change) {
  const changed = (seat) => (isFor(token)(seat) ? { ...seat, ...change } : seat);
  save(tables().map((table) => ({ ...table, seats: table.seats.map(changed) })));
}

function save(list) {
  unsaved = remember('tables', list) ? null : list;
}
