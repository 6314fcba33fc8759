// Why a game ended, and what earned each player their place.

import { words as common } from '../shared/words.js';
import { words } from './words.js';

export function ending({ view: { outcome, rules, seats } }) {
  const reasons = { successes: words.bySuccesses(rules.winsNeeded), lastPlayer: words.byLastPlayer };
  const of = (seat) => {
    const { status, wins, discs } = seats[seat];
    if (status === 'in') return words.record(wins, discs);
    return status === 'resigned' ? common.resigned : words.eliminated;
  };
  return { reason: reasons[outcome.reason] ?? words.aborted, of };
}
