// The tables made in this browser. The server gives their links only once.

import { recall, remember } from '../shared/memory.js';

const MOST = 8;

let latest = [];

export const tables = () => recall('tables') ?? latest;

export function keepTable(table) {
  latest = [table, ...tables()].slice(0, MOST);
  remember('tables', latest);
}

export const tableOf = (token) =>
  tables().find((table) => [table.spectator, ...table.seats].some((each) => each.token === token));
