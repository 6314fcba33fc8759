// The viewer's part in what is happening.

/** False for a spectator, and for a player who has resigned or run out of time to sculpt. */
export const isIn = (view) => view.seats[view.viewer]?.status === 'in';

/** The viewer's turn, even while a curse holds it up, or else their curse. */
export const ownGo = (view) => isIn(view) && [view.turn, view.curse].find((go) => go?.seat === view.viewer);

/** Whether the viewer's turn has come to letters, questions and guesses, or they are cursing. */
export const isInquiring = (view) => Boolean(ownGo(view)) && ownGo(view).stage !== 'moving';
