// One move can flip several discs and start the next round, whose view shows none of that. So the events are first acted
// out on a copy of the view before. This decides nothing: it only shows what each event says.

/** What an event changes in the picture, and for how many milliseconds that stays. */
const ACTS = {
  bidMade(view, { seat, count }) {
    view.seats[seat].bid = count;
    Object.assign(view, { highBid: count, highBidder: seat });
  },
  passed(view, { seat }) {
    view.seats[seat].passed = true;
  },
  challengeBegan(view, { challenger }) {
    Object.assign(view, { phase: 'flipping', awaiting: [challenger] });
    return 800;
  },
  discFlipped(view, { owner, disc }) {
    const mat = view.seats[owner];
    mat.flipped += 1;
    mat.stack[mat.placed - mat.flipped] = disc;
    return 750;
  },
  challengeSucceeded(view, { challenger, wins }) {
    view.seats[challenger].wins = wins;
    view.succeeded = true;
    return 1500;
  },
  challengeFailed(view, { skullOwner }) {
    view.skullOwner = skullOwner;
    return 1300;
  },
  blindPicked(view, { position }) {
    view.picked = position;
    return 900;
  },
  discLost(view, { seat, discsLeft }) {
    view.seats[seat].losing = view.seats[seat].discs - discsLeft;
    return 1100;
  },
};

export function beats(before, events) {
  const view = structuredClone(before);
  return events.flatMap((each, event) => {
    const pause = ACTS[each.type]?.(view, each);
    return pause ? [{ view: structuredClone(view), event, pause }] : [];
  });
}

/** A challenge's verdict, if the same move goes on to clear the table. */
export function rests(events) {
  const verdict = events.findIndex(({ type }) => type === 'challengeSucceeded' || type === 'challengeFailed');
  return verdict >= 0 && events.some(({ type }) => type === 'roundStarted' || type === 'gameEnded') ? [verdict] : [];
}
