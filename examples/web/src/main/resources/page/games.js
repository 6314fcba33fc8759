// The games that the page can draw, by the server's names for them. Each has:
//   words    its blurb, its help on this page's board and keys, any lines of help on its bots, and any presets' names
//   cover()  a picture for the lobby
//   beats    the scenes that lead from one view to the next, for events that the next view no longer shows
//   rests    if it has beats: the places, among a version's events, at which a replay stops
//   open     makes a function that draws a scene as { board, prompt, controls, aside, hand }, the last for a replay
//   ending   explains a finished game as { reason, of(seat) }

import { barbarossa } from './barbarossa/game.js';
import { skull } from './skull/game.js';

export const games = { skull, barbarossa };
