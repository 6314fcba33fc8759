// The tables made or joined in this browser. The server gives their links only once, so only the user removes one.
// A table is { game, made, seats, spectator, over }, where each seat and the spectator has a token and a link if known.

import { recall, remember } from '../shared/memory.js';

/** The list, while the browser refuses to store it. */
let unsaved = null;

export const tables = () => unsaved ?? recall('tables') ?? [];

export const isSaved = () => unsaved === null;

/** The seats, and the spectator, whose links this browser has. */
export const linksIn = (table) => [...table.seats, table.spectator].filter((each) => each.token);

const has = (table, token) => linksIn(table).some((each) => each.token === token);

export const tableOf = (token) => tables().find((table) => has(table, token));

/** Only a table's creator has more than one link. */
export const isHost = (table) => linksIn(table).length > 1;

export const keepTable = (table) => save([table, ...tables()]);

export const forgetTable = (token) => save(tables().filter((table) => !has(table, token)));

export const markOver = (token) =>
  save(tables().map((table) => (has(table, token) ? { ...table, over: true } : table)));

/** Lists a table that was reached by a link, unless it is listed. */
export function keepVisit(token, { game, seat, seats }) {
  if (tableOf(token)) return;
  const mine = { token, link: `/#${token}` };
  keepTable({
    game,
    made: Date.now(),
    seats: seats.map((each, index) => ({ ...each, ...(index === seat && mine) })),
    spectator: seat === undefined ? mine : {},
  });
}

function save(list) {
  unsaved = remember('tables', list) ? null : list;
}
